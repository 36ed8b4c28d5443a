"""Choco Banana."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, number16
from urlcodecs.pzprv3 import FileFormat, cell_numbers, shading

FORMAT = Format(
    "cbanana",
    url=UrlFormat("cbanana", number16()),
    file=FileFormat("cbanana", cell_numbers(), shading()),
    layers=("number",),
)
