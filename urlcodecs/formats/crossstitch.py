"""Crossstitch. A clue without an arrow is circled, and `(None, None)` is a plain black cell."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, arrow_number16
from urlcodecs.pzprv3 import FileFormat, Mark, Table, cell_arrows, pencil_marks, shapes

_STITCHES = Table(
    shapes.cells,
    Mark("slant", {"1": "backslash", "2": "slash", "3": "cross", ".": "empty"}),
    notes="^[o-u]|c$",
)

FORMAT = Format(
    "crossstitch",
    url=UrlFormat("crossstitch", arrow_number16()),
    file=FileFormat("crossstitch", cell_arrows(), _STITCHES, pencil_marks(shapes.vertices)),
    layers=("arrow",),
)
