"""Rule of Three."""

from urlcodecs.format import Format
from urlcodecs.formats._bars import BAR_MARKS
from urlcodecs.puzzlink import IfAny, UrlFormat, binary
from urlcodecs.puzzlink.body import PZPRXS
from urlcodecs.pzprv3 import Clue, FileFormat, Table, pencil_marks, shapes

_CELLS = Table(shapes.cells, Clue("hole", {"x": True}), BAR_MARKS, notes="^o")

FORMAT = Format(
    "ruleofthree",
    url=UrlFormat("ruleofthree", IfAny("hole", binary("hole")), prefix=PZPRXS),
    file=FileFormat("ruleofthree", _CELLS, pencil_marks(shapes.sides, "-?1")),
    layers=("hole",),
)
