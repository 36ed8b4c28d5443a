"""Nuri-uzu. Dots stand on points in doubled coordinates."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat
from urlcodecs.puzzlink.runs import dots
from urlcodecs.pzprv3 import Clue, ConfigFlag, FileFormat, shading
from urlcodecs.pzprv3.table import PointTable

FORMAT = Format(
    "nuriuzu",
    url=UrlFormat("nuriuzu", dots(), flags="c"),
    file=FileFormat(
        "nuriuzu",
        ConfigFlag("c"),
        PointTable(Clue("dot", {"1": "white", "2": "black"})),
        shading(),
    ),
    layers=("dot",),
)
