"""Stairwell. A bar is a line through its cells, closed at both ends."""

from urlcodecs.format import Format
from urlcodecs.formats._cell_bits import CellBits
from urlcodecs.puzzlink import UrlFormat, number4
from urlcodecs.pzprv3 import FileFormat, cell_numbers, lines

FORMAT = Format(
    "kaidan",
    url=UrlFormat("kaidan", number4()),
    file=FileFormat("kaidan", cell_numbers(), CellBits("circle", "end"), lines()),
    layers=("number",),
)
