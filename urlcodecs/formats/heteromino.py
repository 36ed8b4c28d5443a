"""Heteromino."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, number10
from urlcodecs.pzprv3 import FileFormat, Table, division, shapes
from urlcodecs.pzprv3.clues import HOLE

FORMAT = Format(
    "heteromino",
    url=UrlFormat("heteromino", number10(None, special={7: ("hole", True)})),
    file=FileFormat("heteromino", Table(shapes.cells, HOLE), division(framed=True)),
    layers=("hole",),
)
