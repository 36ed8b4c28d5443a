"""Shakashaka."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, number4
from urlcodecs.pzprv3 import FileFormat, Mark, Table, shapes
from urlcodecs.pzprv3.clues import wall_numbers

_TRIANGLES = Mark("triangle", {"2": "sw", "3": "se", "4": "ne", "5": "nw", "+": "empty"})

FORMAT = Format(
    "shakashaka",
    url=UrlFormat("shakashaka", number4()),
    file=FileFormat(
        "shakashaka",
        wall_numbers(),
        Table(shapes.cells, _TRIANGLES, notes="^-$", given=lambda puzzle, cell: cell in puzzle["number"]),
    ),
    layers=("number",),
)
