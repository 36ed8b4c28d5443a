"""Blind Rush."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, border, number16
from urlcodecs.puzzlink.body import PZPRXS
from urlcodecs.pzprv3 import FileFormat, cell_numbers, lines, pencil_marks, walls

FORMAT = Format(
    "blindrush",
    url=UrlFormat("blindrush", border(), number16(), prefix=PZPRXS),
    file=FileFormat("blindrush", cell_numbers(), walls(), pencil_marks(tokens="[-+=%c]", blank="."), lines()),
    layers=("number", "wall"),
)
