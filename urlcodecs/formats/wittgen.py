"""Wittgenstein Briquet. A desk is a line through its three cells."""

from urlcodecs.format import Format
from urlcodecs.formats._cell_bits import CellBits
from urlcodecs.puzzlink import UrlFormat, number4
from urlcodecs.pzprv3 import FileFormat, cell_numbers, lines

FORMAT = Format(
    "wittgen",
    url=UrlFormat("wittgen", number4()),
    file=FileFormat("wittgen", cell_numbers(), CellBits(), lines()),
    layers=("number",),
)
