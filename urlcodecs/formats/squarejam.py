"""Square Jam."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, number16
from urlcodecs.pzprv3 import FileFormat, cell_numbers, division

FORMAT = Format(
    "squarejam",
    url=UrlFormat("squarejam", number16()),
    file=FileFormat("squarejam", cell_numbers(), division()),
    layers=("number",),
)
