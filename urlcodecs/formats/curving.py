"""Curving Road."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, slots
from urlcodecs.puzzlink.body import PZPRXS
from urlcodecs.puzzlink.packed import Packed
from urlcodecs.pzprv3 import Clue, FileFormat, Table, pencil_lines, shading, shapes

FORMAT = Format(
    "curving",
    url=UrlFormat("curving", Packed("circle", ("white",), slots.cells), prefix=PZPRXS),
    file=FileFormat(
        "curving", Table(shapes.cells, Clue("circle", {"1": "white"})), shading(), pencil_lines()
    ),
    layers=("circle",),
)
