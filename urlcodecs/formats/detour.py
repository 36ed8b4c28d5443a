"""Detour."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, border, room_number16
from urlcodecs.pzprv3 import FileFormat, lines, pencil_marks, room_numbers, walls

FORMAT = Format(
    "detour",
    url=UrlFormat("detour", border(), room_number16()),
    file=FileFormat("detour", walls(since=2), room_numbers(), lines(), pencil_marks(), version=2),
    layers=("wall", "number"),
)
