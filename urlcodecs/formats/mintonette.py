"""Mintonette. Its file spells a number as an arrow clue that has no direction."""

from urlcodecs.format import Format
from urlcodecs.puzzle import UNKNOWN
from urlcodecs.puzzlink import UrlFormat, number16
from urlcodecs.puzzlink.body import PZPRXS
from urlcodecs.pzprv3 import Clue, FileFormat, Table, lines, shapes

FORMAT = Format(
    "mintonette",
    url=UrlFormat("mintonette", number16(), prefix=PZPRXS),
    file=FileFormat(
        "mintonette", Table(shapes.cells, Clue("number", {"0,-": UNKNOWN}, numbers="0,")), lines()
    ),
    layers=("number",),
)
