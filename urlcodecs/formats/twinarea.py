"""Twin Area."""

from urlcodecs.format import Format
from urlcodecs.formats._tinted import MinusTintedCells
from urlcodecs.puzzlink import UrlFormat, binary, border, number16
from urlcodecs.puzzlink.body import PZPRXS
from urlcodecs.pzprv3 import Clue, FileFormat, answer_numbers, shapes, walls

_CELLS = MinusTintedCells(shapes.cells, Clue("number", numbers=""))

FORMAT = Format(
    "twinarea",
    url=UrlFormat("twinarea", border(), number16(), binary("tint"), prefix=PZPRXS),
    file=FileFormat("twinarea", walls(), _CELLS, answer_numbers()),
    layers=("wall", "number", "tint"),
)
