"""Kurotto."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, number16
from urlcodecs.pzprv3 import FileFormat, cell_numbers, shading

FORMAT = Format(
    "kurotto",
    url=UrlFormat("kurotto", number16()),
    file=FileFormat("kurotto", cell_numbers(), shading()),
    layers=("number",),
)
