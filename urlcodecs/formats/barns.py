"""Barns."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, binary, border
from urlcodecs.pzprv3 import Clue, FileFormat, Table, lines, shapes, walls

FORMAT = Format(
    "barns",
    url=UrlFormat("barns", binary("tint"), border()),
    file=FileFormat("barns", Table(shapes.cells, Clue("tint", {"1": True})), walls(), lines()),
    layers=("tint", "wall"),
)
