"""Araf."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, number16
from urlcodecs.pzprv3 import FileFormat, cell_numbers, division

FORMAT = Format(
    "araf",
    url=UrlFormat("araf", number16()),
    file=FileFormat("araf", cell_numbers(), division()),
    layers=("number",),
)
