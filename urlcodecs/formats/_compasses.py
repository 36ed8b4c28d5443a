"""Compasses, and holes. A number's position is the cell of its compass and a direction."""

from __future__ import annotations

import re
from typing import Any

from urlcodecs.geometry import DIRECTIONS, DOWN, LEFT, RIGHT, UP, Cell, Direction
from urlcodecs.puzzle import Layers, Marks, Puzzle
from urlcodecs.puzzlink import Alphabet, Body, LongTokens, Piece
from urlcodecs.puzzlink.alphabet import DIGITS, WIDE_NUMBERS
from urlcodecs.pzprv3 import Table, shapes
from urlcodecs.pzprv3.clues import NUMBER
from urlcodecs.pzprv3.document import Sheet
from urlcodecs.pzprv3.table import Clue

_Numbers = tuple[int | None, ...]

_ENTRY = f"[.0-9a-f]|{WIDE_NUMBERS.pattern}"
_FILE_ORDER = (RIGHT, DOWN, LEFT, UP)


def _numbers_at(puzzle: Puzzle, cell: Cell, order: tuple[Direction, ...]) -> _Numbers:
    return tuple(puzzle["number"].get((cell, way)) for way in order)


def _store(clues: Layers, cell: Cell, order: tuple[Direction, ...], numbers: _Numbers) -> None:
    clues["compass"][cell] = True
    clues["number"].update({(cell, way): number for way, number in zip(order, numbers) if number is not None})


def _parse(token: str) -> _Numbers:
    return tuple(
        None if entry == "." else WIDE_NUMBERS.parse(entry) if entry[1:] else int(entry, 16)
        for entry in re.findall(_ENTRY, token)
    )


def _spell(numbers: _Numbers) -> str:
    return "".join(
        DIGITS[number] if number is not None and number in range(16) else WIDE_NUMBERS.spell(number) or "."
        for number in numbers
    )


_ALPHABET = Alphabet(DIGITS[16:], {"_": "hole"}, LongTokens(f"(?:{_ENTRY}){{4}}", _parse, _spell))


class Compasses(Piece):
    def read(self, body: Body) -> None:
        for cell, value in _ALPHABET.read(body, body.board.cells).items():
            if value == "hole":
                body.clues["hole"][cell] = True
            else:
                _store(body.clues, cell, DIRECTIONS, value)

    def write(self, puzzle: Puzzle) -> str:
        compasses = {cell: _numbers_at(puzzle, cell, DIRECTIONS) for cell in puzzle["compass"]}
        return _ALPHABET.write({**compasses, **dict.fromkeys(puzzle["hole"], "hole")}, puzzle.board.cells)


class _CompassTable(Table):
    """A compass is four numbers such as `2,-1,0,-1`, of which -1 is none."""

    def read_token(self, sheet: Sheet, position: Any, token: str) -> bool:
        if not re.fullmatch(",".join(["(-1|[0-9]{1,9})"] * 4), token):
            return super().read_token(sheet, position, token)
        _store(sheet.clues, position, _FILE_ORDER, tuple(map(NUMBER.parse, token.split(","))))
        return True

    def write_token(self, puzzle: Puzzle, marks: Marks, position: Any) -> str:
        if position not in puzzle["compass"]:
            return super().write_token(puzzle, marks, position)
        return ",".join(NUMBER.spell(number) or "-1" for number in _numbers_at(puzzle, position, _FILE_ORDER))


COMPASS_TABLE = _CompassTable(shapes.cells, Clue("hole", {"#": True}))
