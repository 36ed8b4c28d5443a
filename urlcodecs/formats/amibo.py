"""Amibo. A body with a number above 9 starts with `-` and is hexadecimal."""

from __future__ import annotations

from urlcodecs.format import Format
from urlcodecs.formats._bars import BAR_MARKS
from urlcodecs.puzzle import UNKNOWN, Puzzle
from urlcodecs.puzzlink import Body, Piece, UrlFormat, number10, number16
from urlcodecs.pzprv3 import Clue, FileFormat, Table, pencil_marks, shapes


class _Numbers(Piece):
    def read(self, body: Body) -> None:
        wide = body.text.startswith("-")
        body.at += wide
        (number16() if wide else number10()).read(body)

    def write(self, puzzle: Puzzle) -> str:
        wide = any(number != UNKNOWN and number > 9 for number in puzzle["number"].values())
        return "-" + number16().write(puzzle) if wide else number10().write(puzzle)


_CELLS = Table(
    shapes.cells,
    Clue("number", {"#": UNKNOWN}, numbers=""),
    BAR_MARKS,
    notes="^o",
)

FORMAT = Format(
    "amibo",
    url=UrlFormat("amibo", _Numbers()),
    file=FileFormat("amibo", _CELLS, pencil_marks(shapes.edges, "-?1")),
    layers=("number",),
)
