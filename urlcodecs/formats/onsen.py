"""Onsen-meguri."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, border, number16
from urlcodecs.pzprv3 import FileFormat, cell_numbers, lines, walls

FORMAT = Format(
    "onsen",
    url=UrlFormat("onsen", border(), number16()),
    file=FileFormat("onsen", walls(since=2), cell_numbers(), lines(), version=2),
    layers=("wall", "number"),
)
