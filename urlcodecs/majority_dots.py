"""Black, grey and white dots, on points in doubled coordinates.

In a genre with `centres`, a black dot's code in the middle of a cell stands for a clue of that layer.
"""

from __future__ import annotations

from itertools import zip_longest
from typing import Any

from urlcodecs.puzzle import Layers, Marks, Puzzle
from urlcodecs.puzzlink import Alphabet, Body, Piece, slots
from urlcodecs.puzzlink.alphabet import DIGITS
from urlcodecs.pzprv3 import Clue, Sheet, Table, shapes

COLOURS = ("black", "grey", "white")
_CODES = (None, *COLOURS)
_PAIRS = Alphabet(DIGITS[16:], {DIGITS[code]: (_CODES[code // 4], _CODES[code % 4]) for code in range(16)})

_Point = tuple[int, int]


def _store(clues: Layers, centres: str | None, point: _Point, colour: str) -> None:
    y, x = point
    if centres and y % 2 and x % 2 and colour == "black":
        clues[centres][y // 2, x // 2] = True
    else:
        clues["dot"][point] = colour


def _colour_at(puzzle: Puzzle, centres: str | None, point: _Point) -> Any:
    y, x = point
    if centres and y % 2 and x % 2 and (y // 2, x // 2) in puzzle[centres]:
        return "black"
    return puzzle["dot"].get(point)


class UrlDots(Piece):
    """Two points to a character."""

    def __init__(self, centres: str | None = None) -> None:
        self.centres = centres

    def read(self, body: Body) -> None:
        points = slots.points(body.grid, {})
        for pair, colours in _PAIRS.read(body, list(zip_longest(points[::2], points[1::2]))).items():
            for point, colour in zip(pair, colours):
                if point and colour:
                    _store(body.clues, self.centres, point, colour)
                elif colour:
                    body.spilled = True

    def write(self, puzzle: Puzzle) -> str:
        colours = [_colour_at(puzzle, self.centres, point) for point in slots.points(puzzle.grid, {})]
        pairs = list(zip_longest(colours[::2], colours[1::2]))
        return _PAIRS.write({i: pair for i, pair in enumerate(pairs) if any(pair)}, range(len(pairs)))


class FileDots(Table):
    spaced = False

    def __init__(self, centres: str | None = None) -> None:
        self.centres, self.dots = centres, Clue("dot", dict(zip("123", COLOURS)))
        super().__init__(shapes.points, self.dots)

    def read_token(self, sheet: Sheet, position: Any, token: str) -> bool:
        if colour := self.dots.parse(token):
            _store(sheet.clues, self.centres, position, colour)
        return bool(colour)

    def write_token(self, puzzle: Puzzle, marks: Marks, position: Any) -> str:
        return self.dots.spell(_colour_at(puzzle, self.centres, position)) or self.blank
