"""No Three. Dots stand on points in doubled coordinates."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat
from urlcodecs.puzzlink.runs import dots
from urlcodecs.pzprv3 import Clue, FileFormat, Table, pencil_lines, shading, shapes

_DOTS = Table(shapes.points, Clue("dot", {"1": "white", "2": "black"}))
_DOTS.spaced = False

FORMAT = Format(
    "nothree", url=UrlFormat("nothree", dots()), file=FileFormat("nothree", _DOTS, shading(), pencil_lines())
)
