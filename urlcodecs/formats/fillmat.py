"""Fillmat."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, number10
from urlcodecs.pzprv3 import FileFormat, cell_numbers, division

FORMAT = Format(
    "fillmat",
    url=UrlFormat("fillmat", number10()),
    file=FileFormat("fillmat", cell_numbers(), division()),
    layers=("number",),
)
