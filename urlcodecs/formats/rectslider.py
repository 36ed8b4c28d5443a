"""Rectangle-Slider."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, number16
from urlcodecs.pzprv3 import FileFormat, cell_numbers, lines, pencil_marks

FORMAT = Format(
    "rectslider",
    url=UrlFormat("rectslider", number16()),
    file=FileFormat("rectslider", cell_numbers(), pencil_marks(), lines()),
    layers=("number",),
)
