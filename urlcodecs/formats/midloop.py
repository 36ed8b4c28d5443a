"""Mid-loop. Dots stand on points in doubled coordinates."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat
from urlcodecs.puzzlink.runs import dots
from urlcodecs.pzprv3 import Clue, ConfigFlag, FileFormat, Table, lines, shapes

_DOTS = Table(shapes.points, Clue("dot", {"2": "black"}))
_DOTS.spaced = False

FORMAT = Format(
    "midloop",
    url=UrlFormat("midloop", dots(), flags="f"),
    file=FileFormat("midloop", ConfigFlag("f"), _DOTS, lines()),
)
