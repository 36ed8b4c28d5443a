"""Aqre."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, border, room_number16
from urlcodecs.pzprv3 import ConfigFlag, FileFormat, pencil_lines, room_numbers, shading, walls

FORMAT = Format(
    "aqre",
    url=UrlFormat("aqre", border(), room_number16(), flags="b"),
    file=FileFormat(
        "aqre", ConfigFlag("b"), walls(since=1), room_numbers(), shading(), pencil_lines(), version=1
    ),
    layers=("wall", "number"),
)
