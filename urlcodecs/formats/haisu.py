"""Haisu."""

from urlcodecs.format import Format
from urlcodecs.formats._start_and_goal import FileEnds, UrlEnds, default_ends
from urlcodecs.puzzlink import UrlFormat, border, number16
from urlcodecs.pzprv3 import FileFormat, Since, cell_numbers, lines, walls
from urlcodecs.pzprv3.answers import lines_with_arrows

FORMAT = Format(
    "haisu",
    url=UrlFormat("haisu", UrlEnds(), border(), number16(), default=default_ends),
    file=FileFormat(
        "haisu", FileEnds(), walls(), cell_numbers(), Since(1, lines_with_arrows(), lines()), version=1
    ),
    layers=("number", "wall", "symbol"),
)
