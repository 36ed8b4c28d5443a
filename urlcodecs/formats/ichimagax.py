"""Crossing Ichimaga."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, number4
from urlcodecs.pzprv3 import FileFormat, cell_numbers, lines
from urlcodecs.pzprv3.clues import Word

FORMAT = Format(
    "ichimagax",
    url=UrlFormat("ichimagax", number4()),
    file=FileFormat("ichimagax", Word("cross"), cell_numbers(), lines()),
    layers=("number",),
)
