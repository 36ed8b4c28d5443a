"""Hamle Paths."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, number16
from urlcodecs.puzzlink.body import PZPRXS
from urlcodecs.pzprv3 import FileFormat, cell_numbers, lines, pencil_marks

FORMAT = Format(
    "hamlepaths",
    url=UrlFormat("hamlepaths", number16(), prefix=PZPRXS),
    file=FileFormat("hamlepaths", cell_numbers(), pencil_marks(), lines()),
    layers=("number",),
)
