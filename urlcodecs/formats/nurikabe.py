"""Nurikabe."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, number16
from urlcodecs.pzprv3 import FileFormat, cell_numbers, numbers_and_shading

FORMAT = Format(
    "nurikabe",
    url=UrlFormat("nurikabe", number16(), kanpen=cell_numbers()),
    file=FileFormat("nurikabe", numbers_and_shading()),
    layers=("number",),
)
