"""Round Trip."""

from urlcodecs.format import Format
from urlcodecs.geometry import Grid
from urlcodecs.puzzlink import UrlFormat, number16, slots
from urlcodecs.pzprv3 import Clue, FileFormat, Table, lines, shapes


def _shape(grid: Grid) -> shapes.Rows:
    return shapes.with_margin(grid, beyond=1)


FORMAT = Format(
    "roundtrip",
    url=UrlFormat("roundtrip", number16("outside", slots.four_sides)),
    file=FileFormat("roundtrip", Table(_shape, margin=Table(_shape, Clue("outside", numbers=""))), lines()),
    layers=("outside",),
)
