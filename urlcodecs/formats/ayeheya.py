"""Ayeheya."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, border, room_number16
from urlcodecs.pzprv3 import FileFormat, pencil_lines, room_numbers, shading, walls

FORMAT = Format(
    "ayeheya",
    url=UrlFormat("ayeheya", border(), room_number16()),
    file=FileFormat("ayeheya", walls(since=1), room_numbers(), shading(), pencil_lines(), version=1),
    layers=("wall", "number"),
)
