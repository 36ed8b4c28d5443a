"""Rooms of Factors."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, border, room_number16
from urlcodecs.pzprv3 import FileFormat, Table, room_numbers, shapes, walls
from urlcodecs.pzprv3.answers import NUMBER_NOTES, WrittenNumber

FORMAT = Format(
    "factors",
    url=UrlFormat("factors", border(), room_number16()),
    file=FileFormat(
        "factors",
        walls(),
        room_numbers(),
        Table(shapes.cells, WrittenNumber("number", numbers=""), notes=NUMBER_NOTES),
    ),
    layers=("wall", "number"),
)
