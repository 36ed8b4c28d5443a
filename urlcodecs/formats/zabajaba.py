"""Zabajaba. A piece is a line through its cells."""

from urlcodecs.format import Format
from urlcodecs.formats._cell_bits import CellBits
from urlcodecs.puzzlink import UrlFormat, number16
from urlcodecs.puzzlink.body import PZPRXS
from urlcodecs.pzprv3 import FileFormat, cell_numbers, lines

FORMAT = Format(
    "zabajaba",
    url=UrlFormat("zabajaba", number16(), prefix=PZPRXS),
    file=FileFormat("zabajaba", cell_numbers(), CellBits(), lines()),
    layers=("number",),
)
