"""Sumiwake."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, border, number4, slots
from urlcodecs.puzzlink.body import PZPRXS
from urlcodecs.pzprv3 import Clue, FileFormat, Table, pencil_lines, shading, shapes, walls

FORMAT = Format(
    "sumiwake",
    url=UrlFormat(
        "sumiwake",
        number4(None, slots.vertices, {1: ("circle", "white"), 2: ("circle", "black")}),
        border(),
        prefix=PZPRXS,
    ),
    file=FileFormat(
        "sumiwake",
        walls(since=1),
        Table(shapes.vertices, Clue("circle", {"1": "white", "2": "black"})),
        shading(),
        pencil_lines(),
        version=1,
    ),
    layers=("wall", "circle"),
)
