"""Look-Air."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, number10
from urlcodecs.pzprv3 import FileFormat, cell_numbers, shading

FORMAT = Format(
    "lookair",
    url=UrlFormat("lookair", number10()),
    file=FileFormat("lookair", cell_numbers(), shading()),
    layers=("number",),
)
