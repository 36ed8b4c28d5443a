"""Scrin."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, number16
from urlcodecs.pzprv3 import FileFormat, cell_numbers, shading

FORMAT = Format(
    "scrin",
    url=UrlFormat("scrin", number16()),
    file=FileFormat("scrin", cell_numbers(), shading()),
    layers=("number",),
)
