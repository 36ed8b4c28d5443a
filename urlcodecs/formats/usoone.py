"""Uso-one."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, border, number4
from urlcodecs.pzprv3 import AreaRooms, FileFormat, Mark, Table, cell_numbers, pencil_lines, shapes

# A player may note that a number is true (o) or false (x).
_SHADING = Table(shapes.cells, Mark("shaded", {"1": True, "+": False}), notes="[ox]$")

FORMAT = Format(
    "usoone",
    url=UrlFormat("usoone", border(), number4()),
    file=FileFormat("usoone", AreaRooms(), cell_numbers(), _SHADING, pencil_lines()),
    layers=("wall", "number"),
)
