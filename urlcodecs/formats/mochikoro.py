"""Mochikoro."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, number16
from urlcodecs.pzprv3 import FileFormat, cell_numbers, shading

FORMAT = Format(
    "mochikoro",
    url=UrlFormat("mochikoro", number16()),
    file=FileFormat("mochikoro", cell_numbers(), shading()),
    layers=("number",),
)
