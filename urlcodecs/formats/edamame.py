"""Edamame. A pod is a line through its cells, closed at both ends."""

from urlcodecs.format import Format
from urlcodecs.formats._cell_bits import CellBits
from urlcodecs.puzzlink import UrlFormat, number4
from urlcodecs.puzzlink.body import PZPRXS
from urlcodecs.pzprv3 import FileFormat, cell_numbers, lines

FORMAT = Format(
    "edamame",
    url=UrlFormat("edamame", number4(), prefix=PZPRXS),
    file=FileFormat("edamame", cell_numbers(), CellBits("circle", "end"), lines()),
    layers=("number",),
)
