"""Akari."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, number4
from urlcodecs.pzprv3 import FileFormat, numbers_and_shading, optional_marks, shapes
from urlcodecs.pzprv3.clues import wall_numbers

FORMAT = Format(
    "akari",
    aliases=("bijutsukan",),
    url=UrlFormat("akari", number4(), kanpen=wall_numbers()),
    file=FileFormat("lightup", numbers_and_shading("bulb"), optional_marks(shapes.cells, "-")),
    layers=("number",),
)
