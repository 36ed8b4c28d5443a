"""T-Junction. The numbers stand on black cells."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, number4
from urlcodecs.puzzlink.body import PZPRXS
from urlcodecs.pzprv3 import FileFormat, cell_numbers, lines, pencil_marks, shapes

FORMAT = Format(
    "tjunction",
    url=UrlFormat("tjunction", number4(), prefix=PZPRXS),
    file=FileFormat("tjunction", cell_numbers(), lines(shapes.sides), pencil_marks()),
    layers=("number",),
)
