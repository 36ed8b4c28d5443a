"""Takoyaki."""

from urlcodecs.format import Format
from urlcodecs.formats._cell_bits import CellBits
from urlcodecs.puzzlink import UrlFormat, number4
from urlcodecs.pzprv3 import FileFormat, cell_numbers, lines

FORMAT = Format(
    "takoyaki",
    url=UrlFormat("takoyaki", number4()),
    file=FileFormat("takoyaki", cell_numbers(), CellBits("circle", closes=False), lines()),
    layers=("number",),
)
