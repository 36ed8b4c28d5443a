"""Mannequin Gate."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, border, room_number16
from urlcodecs.pzprv3 import FileFormat, optional_marks, room_numbers, shading, shapes, walls
from urlcodecs.pzprv3.answers import CANDIDATES

FORMAT = Format(
    "mannequin",
    url=UrlFormat("mannequin", border(), room_number16()),
    file=FileFormat(
        "mannequin", walls(), room_numbers(), shading(), optional_marks(shapes.cells, rf"\.?{CANDIDATES}")
    ),
    layers=("wall", "number"),
)
