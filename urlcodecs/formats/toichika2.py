"""Toichika 2."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, border, room_number16
from urlcodecs.pzprv3 import AreaRooms, FileFormat, Mark, Table, room_numbers, shapes

FORMAT = Format(
    "toichika2",
    url=UrlFormat("toichika2", border(), room_number16()),
    file=FileFormat(
        "toichika2",
        AreaRooms(),
        room_numbers(),
        Table(shapes.cells, Mark("number", {"+": 0}, numbers=""), notes="^-$"),
    ),
    layers=("wall", "number"),
)
