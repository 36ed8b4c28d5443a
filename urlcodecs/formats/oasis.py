"""Oasis."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, number16
from urlcodecs.puzzlink.body import PZPRXS
from urlcodecs.pzprv3 import FileFormat, cell_numbers, pencil_lines
from urlcodecs.pzprv3.answers import shading_as_ones

FORMAT = Format(
    "oasis",
    url=UrlFormat("oasis", number16(), prefix=PZPRXS),
    file=FileFormat("oasis", cell_numbers(), shading_as_ones(), pencil_lines()),
    layers=("number",),
)
