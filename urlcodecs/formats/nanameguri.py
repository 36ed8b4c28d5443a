"""Nanameguri."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, border, circles
from urlcodecs.pzprv3 import Clue, FileFormat, Table, cell_circles, pencil_marks, shapes
from urlcodecs.pzprv3.answers import framed_lines

SLANTS = ("backslash", "slash")
_WALLS = Table(shapes.sides, Clue("wall", {"1": True}), blank="0", margin=pencil_marks(shapes.sides, "1"))

FORMAT = Format(
    "nanameguri",
    url=UrlFormat("nanameguri", border(), circles("slant", SLANTS)),
    file=FileFormat("nanameguri", _WALLS, cell_circles("slant", SLANTS), framed_lines()),
    layers=("wall", "slant"),
)
