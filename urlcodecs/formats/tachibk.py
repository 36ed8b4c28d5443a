"""Tachiawase Block. Its two grids are the left and the right half of one board."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, number16
from urlcodecs.pzprv3 import FileFormat, cell_numbers, division, optional_marks, shapes
from urlcodecs.pzprv3.answers import CANDIDATES

FORMAT = Format(
    "tachibk",
    url=UrlFormat("tachibk", number16()),
    file=FileFormat("tachibk", cell_numbers(), division(), optional_marks(shapes.cells, CANDIDATES)),
    layers=("number",),
)
