"""Juosan."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, border, room_number16
from urlcodecs.pzprv3 import AreaRooms, FileFormat, Mark, Table, room_numbers, shapes

FORMAT = Format(
    "juosan",
    url=UrlFormat("juosan", border(), room_number16()),
    file=FileFormat(
        "juosan",
        AreaRooms(),
        room_numbers(),
        Table(
            shapes.cells, Mark("bar", {"1": "upright", "2": "level", "0": "empty"}), blank="0", notes=r"^\.$"
        ),
    ),
    layers=("wall", "number"),
)
