"""Martini. 0 is a black circle, and `?` a white one without a number."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, border, number16
from urlcodecs.pzprv3 import FileFormat, cell_numbers, shading, walls

FORMAT = Format(
    "martini",
    url=UrlFormat("martini", border(), number16()),
    file=FileFormat("martini", walls(since=1), cell_numbers(), shading(), version=1),
    layers=("wall", "number"),
)
