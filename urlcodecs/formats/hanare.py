"""Hanare-gumi."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, border, number16
from urlcodecs.pzprv3 import FileFormat, answer_numbers, cell_numbers, walls

FORMAT = Format(
    "hanare",
    url=UrlFormat("hanare", border(), number16()),
    file=FileFormat("hanare", walls(), cell_numbers(), answer_numbers()),
    layers=("wall", "number"),
)
