"""Shikaku."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, number16
from urlcodecs.pzprv3 import FileFormat, cell_numbers, division

FORMAT = Format(
    "shikaku",
    url=UrlFormat("shikaku", number16(), kanpen=cell_numbers()),
    file=FileFormat("shikaku", cell_numbers(), division()),
    layers=("number",),
)
