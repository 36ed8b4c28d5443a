"""No Three. Dots stand on points in doubled coordinates."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat
from urlcodecs.puzzlink.runs import dots
from urlcodecs.pzprv3 import Clue, FileFormat, pencil_lines, shading
from urlcodecs.pzprv3.table import PointTable

_DOTS = PointTable(Clue("dot", {"1": "white", "2": "black"}))

FORMAT = Format(
    "nothree",
    url=UrlFormat("nothree", dots()),
    file=FileFormat("nothree", _DOTS, shading(), pencil_lines()),
    layers=("dot",),
)
