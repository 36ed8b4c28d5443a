"""Nagenawa."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, border, room_number16
from urlcodecs.pzprv3 import AreaRooms, FileFormat, lines, pencil_marks, room_numbers

FORMAT = Format(
    "nagenawa",
    url=UrlFormat("nagenawa", border(), room_number16()),
    file=FileFormat("nagenawa", AreaRooms(), room_numbers(), lines(), pencil_marks()),
    layers=("wall", "number"),
)
