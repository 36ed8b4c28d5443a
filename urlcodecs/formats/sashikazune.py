"""Sashikazune."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, number16
from urlcodecs.pzprv3 import FileFormat, cell_numbers, division, pencil_marks

FORMAT = Format(
    "sashikazune",
    url=UrlFormat("sashikazune", number16()),
    file=FileFormat("sashikazune", cell_numbers(), division(), pencil_marks()),
    layers=("number",),
)
