"""Canal View."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, number16
from urlcodecs.pzprv3 import FileFormat, Table, cell_numbers, shapes
from urlcodecs.pzprv3.answers import shade_marks

FORMAT = Format(
    "canal",
    url=UrlFormat("canal", number16()),
    file=FileFormat("canal", cell_numbers(), Table(shapes.cells, shade_marks(), notes="^c$")),
    layers=("number",),
)
