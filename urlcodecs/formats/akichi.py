"""Akichiwake."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, border, room_number16
from urlcodecs.pzprv3 import ConfigFlag, FileFormat, pencil_lines, room_numbers, shading, walls

FORMAT = Format(
    "akichi",
    url=UrlFormat("akichi", border(), room_number16(), flags="x"),
    file=FileFormat(
        "akichi", ConfigFlag("x"), walls(since=1), room_numbers(), shading(), pencil_lines(), version=1
    ),
    layers=("wall", "number"),
)
