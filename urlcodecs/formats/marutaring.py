"""Marutaring."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, border, room_number16
from urlcodecs.puzzlink.body import PZPRXS
from urlcodecs.pzprv3 import FileFormat, room_numbers, shading, walls

FORMAT = Format(
    "marutaring",
    url=UrlFormat("marutaring", border(), room_number16(), prefix=PZPRXS),
    file=FileFormat("marutaring", walls(since=1), room_numbers(), shading(), version=1),
    layers=("wall", "number"),
)
