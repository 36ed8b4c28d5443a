"""Nuri-uzu. Dots stand on points in doubled coordinates."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat
from urlcodecs.puzzlink.runs import dots
from urlcodecs.pzprv3 import Clue, ConfigFlag, FileFormat, Table, shading, shapes


class _DotTable(Table):
    spaced = False


FORMAT = Format(
    "nuriuzu",
    url=UrlFormat("nuriuzu", dots(), flags="c"),
    file=FileFormat(
        "nuriuzu",
        ConfigFlag("c"),
        _DotTable(shapes.points, Clue("dot", {"1": "white", "2": "black"})),
        shading(),
    ),
)
