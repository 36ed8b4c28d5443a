"""Paintarea."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, border, number10
from urlcodecs.pzprv3 import AreaRooms, FileFormat, cell_numbers, shading

FORMAT = Format(
    "paintarea",
    url=UrlFormat("paintarea", border(), number10()),
    file=FileFormat("paintarea", AreaRooms(), cell_numbers(), shading()),
    layers=("wall", "number"),
)
