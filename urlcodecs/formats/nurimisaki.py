"""Nurimisaki."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, number16
from urlcodecs.pzprv3 import FileFormat, cell_numbers, shading

FORMAT = Format(
    "nurimisaki",
    url=UrlFormat("nurimisaki", number16()),
    file=FileFormat("nurimisaki", cell_numbers(), shading()),
    layers=("number",),
)
