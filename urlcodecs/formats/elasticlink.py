"""Elastic Link. A circle is `True`, and may share its cell with a number."""

from urlcodecs.format import Format
from urlcodecs.formats._tinted import TintedCells
from urlcodecs.puzzlink import IfAny, UrlFormat, binary, number16
from urlcodecs.puzzlink.body import PZPRXS
from urlcodecs.pzprv3 import Clue, FileFormat, lines, shapes
from urlcodecs.pzprv3.clues import NUMBER


class _Cells(TintedCells):
    prefix, layer = "O", "circle"


FORMAT = Format(
    "elasticlink",
    url=UrlFormat("elasticlink", binary("circle"), number16(), IfAny("hole", binary("hole")), prefix=PZPRXS),
    file=FileFormat("elasticlink", _Cells(shapes.cells, Clue("hole", {"#": True}), NUMBER), lines()),
    layers=("number", "circle", "hole"),
)
