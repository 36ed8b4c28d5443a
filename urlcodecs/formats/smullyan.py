"""Smullyanic Dynasty."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, number16
from urlcodecs.puzzlink.body import PZPRXS
from urlcodecs.pzprv3 import FileFormat, cell_numbers, pencil_lines, shading

FORMAT = Format(
    "smullyan",
    url=UrlFormat("smullyan", number16(), prefix=PZPRXS),
    file=FileFormat("smullyan", cell_numbers(), shading(), pencil_lines()),
    layers=("number",),
)
