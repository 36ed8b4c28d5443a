"""Kaisu."""

from urlcodecs.format import Format
from urlcodecs.formats._lone_circles import lone_circles
from urlcodecs.formats._start_and_goal import FileEnds, UrlEnds, default_ends
from urlcodecs.puzzlink import UrlFormat, border
from urlcodecs.puzzlink.body import PZPRXS
from urlcodecs.pzprv3 import Clue, FileFormat, Since, Table, lines, shapes, walls
from urlcodecs.pzprv3.answers import lines_with_arrows

FORMAT = Format(
    "kaisu",
    url=UrlFormat("kaisu", UrlEnds(), border(), lone_circles("white"), prefix=PZPRXS, default=default_ends),
    file=FileFormat(
        "kaisu",
        FileEnds(),
        walls(),
        Table(shapes.cells, Clue("circle", {"1": "white"})),
        Since(1, lines_with_arrows(), lines()),
        version=1,
    ),
    layers=("circle", "wall", "symbol"),
)
