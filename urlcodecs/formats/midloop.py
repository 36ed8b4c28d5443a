"""Mid-loop. Dots stand on points in doubled coordinates."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat
from urlcodecs.puzzlink.runs import dots
from urlcodecs.pzprv3 import Clue, ConfigFlag, FileFormat, lines
from urlcodecs.pzprv3.table import PointTable

_DOTS = PointTable(Clue("dot", {"2": "black"}))

FORMAT = Format(
    "midloop",
    url=UrlFormat("midloop", dots(), flags="f"),
    file=FileFormat("midloop", ConfigFlag("f"), _DOTS, lines()),
    layers=("dot",),
)
