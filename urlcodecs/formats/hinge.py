"""Hinge."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, border, room_number16
from urlcodecs.pzprv3 import FileFormat, room_numbers, shading, walls

FORMAT = Format(
    "hinge",
    url=UrlFormat("hinge", border(), room_number16()),
    file=FileFormat("hinge", walls(since=1), room_numbers(), shading(), version=1),
    layers=("wall", "number"),
)
