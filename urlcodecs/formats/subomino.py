"""Subomino."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import IfAny, UrlFormat, binary, number16
from urlcodecs.puzzlink.body import PZPRXS
from urlcodecs.pzprv3 import FileFormat, cell_numbers, division
from urlcodecs.pzprv3.clues import HOLE

FORMAT = Format(
    "subomino",
    url=UrlFormat("subomino", number16(), IfAny("hole", binary("hole")), prefix=PZPRXS),
    file=FileFormat("subomino", cell_numbers(HOLE), division(framed=True)),
    layers=("number", "hole"),
)
