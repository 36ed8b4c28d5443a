"""Kurodoko."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, number16
from urlcodecs.pzprv3 import FileFormat, cell_numbers, pencil_lines, shading

FORMAT = Format(
    "kurodoko",
    url=UrlFormat("kurodoko", number16(), kanpen=cell_numbers()),
    file=FileFormat("kurodoko", cell_numbers(), shading(), pencil_lines()),
    layers=("number",),
)
