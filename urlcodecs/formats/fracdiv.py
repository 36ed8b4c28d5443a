"""Fractional Division. A "fraction" is a text such as `3/2`, a whole number or `?`."""

import re
from itertools import product
from typing import Any

from urlcodecs.errors import InputError
from urlcodecs.format import Format
from urlcodecs.geometry import Cell, Grid
from urlcodecs.puzzle import UNKNOWN, Puzzle, position_name
from urlcodecs.puzzlink import Body, Piece, UrlFormat
from urlcodecs.puzzlink.alphabet import NUMBER16
from urlcodecs.puzzlink.body import PZPRXS
from urlcodecs.pzprv3 import Clue, FileFormat, Table, division, shapes

_Pair = tuple[Any, Any]


def _fraction(cell: Cell, above: Any, below: Any) -> Any:
    if (above, below) == (UNKNOWN, 0):
        raise InputError(f"the puzzle is faulty: the fraction at {position_name(cell)} divides by 0")
    return above if above == UNKNOWN or below is None else f"{above}/{below}"


def _parts(fraction: Any) -> _Pair:
    above, slash, below = str(fraction).partition("/")
    return (int(above), int(below)) if slash else (fraction, None)


def _halves(grid: Grid) -> list[tuple[Cell, int]]:
    return list(product(grid.cells, range(2)))


class _Clues(Piece):
    """Two numbers for each cell. After dots, and after the 0 of a hole, the second is `?`."""

    def read(self, body: Body) -> None:
        numbers = NUMBER16.read(body, _halves(body.grid))
        for cell in dict.fromkeys(cell for cell, _ in numbers):
            first, second = numbers.get((cell, 0)), numbers.get((cell, 1))
            if first is None or first == second == UNKNOWN:
                raise InputError(f"the puzzle is faulty: the clue at {position_name(cell)} lacks a number")
            if second != UNKNOWN:
                body.clues["fraction"][cell] = _fraction(cell, first, second)
            else:
                body.clues["dots" if first else "hole"][cell] = first or True

    def write(self, puzzle: Puzzle) -> str:
        pairs: dict[Cell, _Pair] = dict.fromkeys(puzzle["hole"], (0, UNKNOWN))
        pairs |= {cell: (count, UNKNOWN) for cell, count in puzzle["dots"].items()}
        pairs |= {cell: _parts(fraction) for cell, fraction in puzzle["fraction"].items()}
        numbers = {
            (cell, at): n for cell, pair in pairs.items() for at, n in enumerate(pair) if n is not None
        }
        return NUMBER16.write(numbers, _halves(puzzle.grid))


class _Fractions(Clue):
    """Such as `3,2`, where a negative number is a missing one."""

    def parse(self, token: str) -> Any:
        if not (match := re.fullmatch(r"(?:-[12]|([0-9]{1,9})),(?:-[12]|(0|[1-9][0-9]{0,8}))", token)):
            return None
        if not match[1]:
            return None if match[2] == "0" else UNKNOWN
        return f"{int(match[1])}/{match[2]}" if match[2] else int(match[1])

    def spell(self, value: Any) -> str | None:
        above, below = _parts(value)
        return f"{-1 if above == UNKNOWN else above},{-1 if below is None else below}"


_CELLS = Table(shapes.cells, Clue("hole", {"#": True}), Clue("dots", numbers="d"), _Fractions("fraction"))

FORMAT = Format(
    "fracdiv",
    url=UrlFormat("fracdiv", _Clues(), prefix=PZPRXS),
    file=FileFormat("fracdiv", _CELLS, division()),
    layers=("fraction", "dots", "hole"),
)
