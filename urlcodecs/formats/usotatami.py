"""Uso-tatami."""

from urlcodecs.format import Format
from urlcodecs.puzzle import UNKNOWN, Puzzle
from urlcodecs.puzzlink import Body, Piece, UrlFormat, number10, number16
from urlcodecs.pzprv3 import FileFormat, cell_numbers, division


class _Numbers(Piece):
    """Single digits or, after a `-`, numbers of any size."""

    def read(self, body: Body) -> None:
        is_wide = body.text.startswith("-", body.at)
        body.at += is_wide
        (number16 if is_wide else number10)().read(body)

    def write(self, puzzle: Puzzle) -> str:
        if any(clue != UNKNOWN and clue > 9 for clue in puzzle["number"].values()):
            return "-" + number16().write(puzzle)
        return number10().write(puzzle)


FORMAT = Format(
    "usotatami",
    url=UrlFormat("usotatami", _Numbers()),
    file=FileFormat("usotatami", cell_numbers(), division()),
    layers=("number",),
)
