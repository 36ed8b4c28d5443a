"""Yajisan-Sokoban. Besides a number or `?`, an arrow may have `∞`."""

from typing import Any

from urlcodecs.format import Format
from urlcodecs.geometry import Cell
from urlcodecs.puzzle import UNKNOWN, Puzzle
from urlcodecs.puzzlink import Body, IfAny, Piece, UrlFormat, binary
from urlcodecs.puzzlink.alphabet import NUMBER16
from urlcodecs.puzzlink.arrows import DIRECTION_CODES, require_arrows
from urlcodecs.pzprv3 import Clue, FileFormat, Table, lines, pencil_marks, shapes
from urlcodecs.pzprv3.clues import Arrow

_SIGNS = {0: "∞", 1: UNKNOWN}
_CODES = {sign: code for code, sign in _SIGNS.items()}


class _Clues(Piece):
    """`?` is a box. Any other number is five times the code of a count, plus that of a direction."""

    def read(self, body: Body) -> None:
        for cell, number in NUMBER16.read(body, body.board.cells).items():
            if number == UNKNOWN:
                body.clues["box"][cell] = True
            else:
                code, way = divmod(number, 5)
                body.clues["arrow"][cell] = DIRECTION_CODES[way], _SIGNS.get(code, code - 2)

    def write(self, puzzle: Puzzle) -> str:
        numbers: dict[Cell, Any] = dict.fromkeys(puzzle["box"], UNKNOWN)
        for cell, (way, count) in puzzle["arrow"].items():
            numbers[cell] = 5 * (_CODES[count] if count in _CODES else count + 2) + DIRECTION_CODES.index(way)
        return NUMBER16.write(numbers, puzzle.board.cells)


_WORDS = {
    f"{at},{code}": (way, sign)
    for at, way in enumerate(DIRECTION_CODES)
    for code, sign in ((-2, UNKNOWN), (-4, "∞"))
}


class _Arrows(Arrow):
    def spell(self, value: Any) -> str | None:
        return self.tokens.get(value) or super().spell(value)


_CELLS = Table(
    shapes.cells,
    Clue("box", {"#": True}),
    Clue("hole", {f"{code},-5": True for code in range(5)}),
    _Arrows("arrow", _WORDS),
)

FORMAT = Format(
    "yajisoko",
    url=UrlFormat("yajisoko", _Clues(), IfAny("hole", binary("hole"))),
    file=FileFormat("yajisoko", _CELLS, lines(), pencil_marks()),
    validate=require_arrows,
    layers=("arrow", "box", "hole"),
)
