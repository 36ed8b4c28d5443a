"""Simple Loop."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import IfAny, UrlFormat, binary
from urlcodecs.pzprv3 import FileFormat, Table, lines, shapes
from urlcodecs.pzprv3.clues import HOLE

FORMAT = Format(
    "simpleloop",
    url=UrlFormat("simpleloop", IfAny("hole", binary("hole"))),
    file=FileFormat("simpleloop", Table(shapes.cells, HOLE), lines()),
    layers=("hole",),
)
