"""Tonttiraja. A line across the frame runs from a cell's centre to the frame."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, number16
from urlcodecs.pzprv3 import FileFormat, cell_numbers, lines, pencil_marks, shapes

FORMAT = Format(
    "tontti",
    url=UrlFormat("tontti", number16()),
    file=FileFormat("tontti", cell_numbers(), lines(shapes.sides), pencil_marks()),
    layers=("number",),
)
