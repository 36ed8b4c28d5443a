"""Slitherlink."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, number4
from urlcodecs.pzprv3 import ConfigFlag, FileFormat, Since, cell_numbers, lines, pencil_marks, shapes

FORMAT = Format(
    "slitherlink",
    url=UrlFormat("slither", number4(), flags="f", kanpen=cell_numbers()),
    file=FileFormat(
        "slither", ConfigFlag("f"), cell_numbers(), Since(1, pencil_marks()), lines(shapes.sides), version=1
    ),
    layers=("number",),
)
