"""Lists of numbers beside rows and columns. Both forms give each number a slot in the margin."""

from dataclasses import replace
from typing import Any

from urlcodecs.errors import InputError
from urlcodecs.format import Format
from urlcodecs.geometry import Cell, Grid
from urlcodecs.puzzle import UNKNOWN, Layer, Marks, Puzzle
from urlcodecs.puzzlink import Body, Piece, UrlFormat
from urlcodecs.puzzlink.alphabet import NUMBER16
from urlcodecs.pzprv3 import Clue, FileFormat, Sheet, Table, shapes
from urlcodecs.pzprv3.answers import shade_marks

STAR = "*"
"""Stands for any runs, or none. It is written as 0."""
_SLOT = Clue("slot", {"-2": UNKNOWN, "-": UNKNOWN}, numbers="")


def _slots(grid: Grid) -> dict[Cell, list[Cell]]:
    """Each line's slots, from the grid outwards."""
    top = {(-1, x): [(-1 - i, x) for i in range((grid.height + 1) // 2)] for x in range(grid.width)}
    return top | {(y, -1): [(y, -1 - i) for i in range((grid.width + 1) // 2)] for y in range(grid.height)}


def _gather(margin: dict[Cell, list[Cell]], values: Layer, zero: object) -> dict[Cell, tuple[Any, ...]]:
    lists = {
        line: [values[slot] or zero for slot in reversed(row) if slot in values]
        for line, row in margin.items()
    }
    return {line: tuple(numbers) for line, numbers in lists.items() if numbers}


def _spread(puzzle: Puzzle) -> dict[Cell, Any]:
    lists = {line: numbers for line, numbers in puzzle["numbers"].items() if isinstance(numbers, tuple)}
    return {
        slot: 0 if number == STAR else number
        for line, row in _slots(puzzle.grid).items()
        for slot, number in zip(row, reversed(lists.get(line, ())))
    }


def require_short_lists(puzzle: Puzzle) -> None:
    for (y, x), numbers in puzzle["numbers"].items():
        line, length = (
            (f"column {x + 1}", puzzle.grid.height) if y < 0 else (f"row {y + 1}", puzzle.grid.width)
        )
        if len(numbers) > (most := (length + 1) // 2):
            raise InputError(
                f"{puzzle.genre} cannot have {len(numbers)} numbers at {line}: write at most {most}"
            )


def _in_order(margin: dict[Cell, list[Cell]]) -> list[Cell]:
    return [slot for row in margin.values() for slot in row]


class Lists(Piece):
    def __init__(self, zero: object) -> None:
        self.zero = zero

    def read(self, body: Body) -> None:
        margin = _slots(body.grid)
        row = min(map(len, margin.values()))
        body.clues["numbers"] = _gather(margin, NUMBER16.read(body, _in_order(margin), row), self.zero)

    def write(self, puzzle: Puzzle) -> str:
        return NUMBER16.write(_spread(puzzle), _in_order(_slots(puzzle.grid)))


def _shape(grid: Grid) -> shapes.Rows:
    return shapes.with_margin(grid, top=(grid.height + 1) // 2, left=(grid.width + 1) // 2)


class ListedCells(Table):
    def __init__(self, zero: object, *cells: Clue, notes: str | None = None) -> None:
        super().__init__(_shape, *cells, notes=notes, margin=Table(_shape, _SLOT, notes="^c"))
        self.zero = zero

    def read(self, sheet: Sheet) -> None:
        super().read(sheet)
        sheet.clues["numbers"] = _gather(_slots(sheet.grid), sheet.clues.pop(_SLOT.layer, {}), self.zero)

    def write(self, puzzle: Puzzle, marks: Marks) -> list[str]:
        return super().write(
            replace(puzzle, clues={**puzzle.clues, _SLOT.layer: _spread(puzzle)}, layers=None), marks
        )


def line_lists(genre: str, zero: object = 0) -> Format:
    """The layer "numbers", with a list per line in which a written 0 becomes `zero`, and the shading."""
    return Format(
        genre,
        url=UrlFormat(genre, Lists(zero)),
        file=FileFormat(genre, ListedCells(zero, shade_marks())),
        validate=require_short_lists,
        layers=("numbers",),
    )
