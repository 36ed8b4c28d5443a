"""NIKOJI."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, number16
from urlcodecs.pzprv3 import FileFormat, cell_numbers, division

FORMAT = Format(
    "nikoji",
    url=UrlFormat("nikoji", number16()),
    file=FileFormat("nikoji", cell_numbers(), division()),
    layers=("number",),
)
