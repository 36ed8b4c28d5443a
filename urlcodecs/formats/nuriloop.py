"""Nurikabe Loop."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, number16
from urlcodecs.puzzlink.body import PZPRXS
from urlcodecs.pzprv3 import FileFormat, cell_numbers, lines, pencil_marks

FORMAT = Format(
    "nuriloop",
    url=UrlFormat("nuriloop", number16(), prefix=PZPRXS),
    file=FileFormat("nuriloop", cell_numbers(), pencil_marks(), lines()),
    layers=("number",),
)
