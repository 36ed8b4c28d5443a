"""Time Bomb."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, number16
from urlcodecs.puzzlink.body import PZPRXS
from urlcodecs.pzprv3 import FileFormat, cell_numbers, lines, pencil_marks

FORMAT = Format(
    "timebomb",
    url=UrlFormat("timebomb", number16(), prefix=PZPRXS),
    file=FileFormat("timebomb", cell_numbers(), pencil_marks(), lines()),
    layers=("number",),
)
