"""Kurochute."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, number16
from urlcodecs.pzprv3 import FileFormat, cell_numbers, pencil_lines
from urlcodecs.pzprv3.answers import shading_as_ones

FORMAT = Format(
    "kurochute",
    url=UrlFormat("kurochute", number16(), kanpen=cell_numbers()),
    file=FileFormat("kurochute", cell_numbers(), shading_as_ones(), pencil_lines()),
    layers=("number",),
)
