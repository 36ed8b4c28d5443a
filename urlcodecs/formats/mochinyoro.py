"""Mochinyoro."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, number16
from urlcodecs.pzprv3 import FileFormat, cell_numbers, shading

FORMAT = Format(
    "mochinyoro",
    url=UrlFormat("mochinyoro", number16()),
    file=FileFormat("mochinyoro", cell_numbers(), shading()),
    layers=("number",),
)
