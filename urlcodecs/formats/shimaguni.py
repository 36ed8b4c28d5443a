"""Shimaguni."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, border, room_number16
from urlcodecs.pzprv3 import FileFormat, optional_marks, room_numbers, shading, shapes, walls
from urlcodecs.pzprv3.answers import CANDIDATES

FORMAT = Format(
    "shimaguni",
    url=UrlFormat("shimaguni", border(), room_number16()),
    file=FileFormat(
        "shimaguni",
        walls(since=1),
        room_numbers(),
        shading(),
        optional_marks(shapes.cells, rf"\.?{CANDIDATES}"),
        version=1,
    ),
    layers=("wall", "number"),
)
