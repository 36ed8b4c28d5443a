"""Nawabari."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, number10
from urlcodecs.pzprv3 import FileFormat, cell_numbers, division

FORMAT = Format(
    "nawabari",
    url=UrlFormat("nawabari", number10()),
    file=FileFormat("nawabari", cell_numbers(), division(framed=True)),
    layers=("number",),
)
