"""Nuribou."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, number16
from urlcodecs.pzprv3 import FileFormat, cell_numbers, shading

FORMAT = Format(
    "nuribou",
    url=UrlFormat("nuribou", number16()),
    file=FileFormat("nuribou", cell_numbers(), shading()),
    layers=("number",),
)
