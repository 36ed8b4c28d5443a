"""Yin-Yang."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, circles
from urlcodecs.pzprv3 import FileFormat, Mark, Table, cell_circles, shapes
from urlcodecs.pzprv3.answers import NUMBER_NOTES

_COLORS = Mark("circle", {"1": "white", "2": "black"})

FORMAT = Format(
    "yinyang",
    url=UrlFormat("yinyang", circles()),
    file=FileFormat(
        "yinyang",
        cell_circles(),
        Table(shapes.cells, _COLORS, notes=NUMBER_NOTES, given=lambda puzzle, cell: cell in puzzle["circle"]),
    ),
    layers=("circle",),
)
