"""Renban-Madoguchi."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, border, number16
from urlcodecs.pzprv3 import FileFormat, answer_numbers, cell_numbers, walls

FORMAT = Format(
    "renban",
    url=UrlFormat("renban", border(), number16()),
    file=FileFormat("renban", walls(), cell_numbers(), answer_numbers()),
    layers=("wall", "number"),
)
