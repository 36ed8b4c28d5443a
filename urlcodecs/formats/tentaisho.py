"""Tentaisho. Dots stand on points in doubled coordinates."""

from typing import Any

from urlcodecs.format import Format
from urlcodecs.geometry import Cell, Grid
from urlcodecs.puzzle import Marks, Puzzle
from urlcodecs.puzzlink import Alphabet, IfAny, Runs, UrlFormat, binary, slots
from urlcodecs.puzzlink.alphabet import DIGITS
from urlcodecs.pzprv3 import Clue, FileFormat, Sheet, Table, division, pencil_marks, shapes

_DOTS = Alphabet(DIGITS[16:], absorbing={"white": DIGITS[0:16:2], "black": DIGITS[1:16:2]}, overshoot=True)


def _shape(grid: Grid) -> shapes.Rows:
    return [[(y, x) for x in range(1, 2 * grid.width)] for y in range(1, 2 * grid.height)]


def _cell_at(point: tuple[int, int]) -> Cell | None:
    y, x = point
    return (y // 2, x // 2) if y % 2 and x % 2 else None


class _DotTable(Table):
    """A character per point, with `X` in the middle of a hole."""

    spaced = False

    def read_token(self, sheet: Sheet, position: Any, token: str) -> bool:
        if token == "X" and (cell := _cell_at(position)):
            sheet.clues["hole"][cell] = True
            return True
        return super().read_token(sheet, position, token)

    def write_token(self, puzzle: Puzzle, marks: Marks, position: Any) -> str:
        return "X" if _cell_at(position) in puzzle["hole"] else super().write_token(puzzle, marks, position)


FORMAT = Format(
    "tentaisho",
    url=UrlFormat("tentaisho", Runs("dot", _DOTS, slots.points), IfAny("hole", binary("hole"))),
    file=FileFormat(
        "tentaisho", _DotTable(_shape, Clue("dot", {"1": "white", "2": "black"})), division(), pencil_marks()
    ),
)
