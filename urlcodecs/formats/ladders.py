"""Ladders."""

from urlcodecs.format import Format
from urlcodecs.formats._bars import BarMark
from urlcodecs.puzzlink import UrlFormat, border, room_number16
from urlcodecs.pzprv3 import FileFormat, Table, pencil_marks, room_numbers, shapes, walls

FORMAT = Format(
    "ladders",
    url=UrlFormat("ladders", border(), room_number16()),
    file=FileFormat(
        "ladders",
        walls(since=1),
        room_numbers(),
        Table(shapes.cells, BarMark("ladder", {"1": "upright", "2": "level"}, "0"), blank="0"),
        pencil_marks(shapes.edges, "-?[0-2]"),
        pencil_marks(),
        version=1,
    ),
    layers=("number", "wall"),
)
