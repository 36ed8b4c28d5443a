"""Litherslink."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, number4
from urlcodecs.pzprv3 import FileFormat, Since, cell_numbers, lines, pencil_marks, shapes

FORMAT = Format(
    "litherslink",
    url=UrlFormat("lither", number4()),
    file=FileFormat("lither", cell_numbers(), Since(1, pencil_marks()), lines(shapes.sides), version=1),
    layers=("number",),
)
