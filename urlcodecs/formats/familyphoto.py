"""Family Photo."""

from urlcodecs.format import Format
from urlcodecs.formats._tinted import TintedCells
from urlcodecs.puzzlink import UrlFormat, binary, number16
from urlcodecs.pzprv3 import FileFormat, division, shapes
from urlcodecs.pzprv3.clues import NUMBER


class _CircledCells(TintedCells):
    prefix, layer = "#", "circle"


FORMAT = Format(
    "familyphoto",
    url=UrlFormat("familyphoto", binary("circle"), number16()),
    file=FileFormat("familyphoto", _CircledCells(shapes.cells, NUMBER), division()),
    layers=("circle", "number"),
)
