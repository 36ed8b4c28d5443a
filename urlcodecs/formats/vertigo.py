"""Vertigo."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import IfAny, UrlFormat, binary
from urlcodecs.puzzlink.body import PZPRXS
from urlcodecs.pzprv3 import FileFormat, Table, shapes
from urlcodecs.pzprv3.answers import lines_with_arrows
from urlcodecs.pzprv3.clues import HOLE

FORMAT = Format(
    "vertigo",
    url=UrlFormat("vertigo", IfAny("hole", binary("hole")), prefix=PZPRXS),
    file=FileFormat("vertigo", Table(shapes.cells, HOLE), lines_with_arrows()),
    layers=("hole",),
)
