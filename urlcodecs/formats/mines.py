"""Minesweeper."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, number16
from urlcodecs.pzprv3 import FileFormat, cell_numbers, shading

FORMAT = Format(
    "mines",
    url=UrlFormat("mines", number16()),
    file=FileFormat("mines", cell_numbers(), shading()),
    layers=("number",),
)
