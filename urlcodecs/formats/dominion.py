"""Dominion."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, number16
from urlcodecs.pzprv3 import FileFormat, cell_numbers, shading

FORMAT = Format(
    "dominion",
    url=UrlFormat("dominion", number16()),
    file=FileFormat("dominion", cell_numbers(), shading()),
    layers=("number",),
)
