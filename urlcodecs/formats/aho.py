"""Aho-ni-Narikire."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, number16
from urlcodecs.pzprv3 import FileFormat, cell_numbers, division

FORMAT = Format(
    "aho",
    url=UrlFormat("aho", number16()),
    file=FileFormat("aho", cell_numbers(), division()),
    layers=("number",),
)
