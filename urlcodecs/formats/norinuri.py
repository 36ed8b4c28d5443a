"""Norinuri."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, number16
from urlcodecs.pzprv3 import FileFormat, cell_numbers, shading

FORMAT = Format(
    "norinuri",
    url=UrlFormat("norinuri", number16()),
    file=FileFormat("norinuri", cell_numbers(), shading()),
    layers=("number",),
)
