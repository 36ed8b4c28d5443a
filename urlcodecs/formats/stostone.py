"""Stostone."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, border, room_number16
from urlcodecs.pzprv3 import FileFormat, room_numbers, shading, walls

FORMAT = Format(
    "stostone",
    url=UrlFormat("stostone", border(), room_number16()),
    file=FileFormat("stostone", walls(since=1), room_numbers(), shading(), version=1),
    layers=("wall", "number"),
)
