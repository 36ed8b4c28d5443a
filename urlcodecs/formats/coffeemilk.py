"""Coffee Milk."""

from urlcodecs.format import Format
from urlcodecs.puzzle import UNKNOWN, Puzzle
from urlcodecs.puzzlink import Body, Piece, UrlFormat, number10, number16
from urlcodecs.pzprv3 import Clue, FileFormat, Table, lines, shapes

_COLORS = {1: ("circle", "white"), 2: ("circle", "black"), UNKNOWN: ("circle", "grey")}


class _Circles(Piece):
    """Written in decimal; a leading `-` announces hexadecimal."""

    decimal = number10(None, special=_COLORS)
    hexadecimal = number16(None, special=_COLORS)

    def read(self, body: Body) -> None:
        wide = body.text.startswith("-", body.at)
        body.at += wide
        (self.hexadecimal if wide else self.decimal).read(body)

    def write(self, puzzle: Puzzle) -> str:
        return self.decimal.write(puzzle)


FORMAT = Format(
    "coffeemilk",
    url=UrlFormat("coffeemilk", _Circles()),
    file=FileFormat(
        "coffeemilk", Table(shapes.cells, Clue("circle", {"1": "white", "2": "black", "-": "grey"})), lines()
    ),
    layers=("circle",),
)
