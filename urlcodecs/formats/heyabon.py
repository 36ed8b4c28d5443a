"""Heya-Bon."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, border, number16
from urlcodecs.pzprv3 import FileFormat, cell_numbers, lines, pencil_marks, walls

FORMAT = Format(
    "heyabon",
    url=UrlFormat("heyabon", border(), number16()),
    file=FileFormat("heyabon", cell_numbers(), pencil_marks(), walls(), lines()),
    layers=("number", "wall"),
)
