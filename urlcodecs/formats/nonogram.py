"""Nonogram. Both forms give each number a slot in the margin; the puzzle keeps a list per line."""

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

_SLOT = Clue("slot", {"-": UNKNOWN}, numbers="")


def _slots(grid: Grid) -> dict[Cell, list[Cell]]:
    """Each line's slots, from the grid outwards."""
    top = {(-1, x): [(-1 - i, x) for i in range((grid.height + 1) // 2)] for x in range(grid.width)}
    return top | {(y, -1): [(y, -1 - i) for i in range((grid.width + 1) // 2)] for y in range(grid.height)}


def _gather(margin: dict[Cell, list[Cell]], values: Layer) -> dict[Cell, tuple[Any, ...]]:
    lists = {line: [values[slot] for slot in reversed(row) if slot in values] for line, row in margin.items()}
    return {line: tuple(numbers) for line, numbers in lists.items() if numbers}


def _spread(puzzle: Puzzle) -> dict[Cell, Any]:
    lists = {line: numbers for line, numbers in puzzle["numbers"].items() if isinstance(numbers, tuple)}
    return {
        slot: number
        for line, row in _slots(puzzle.grid).items()
        for slot, number in zip(row, reversed(lists.get(line, ())))
    }


def _require_short_lists(puzzle: Puzzle) -> None:
    for (y, x), numbers in puzzle["numbers"].items():
        line, length = (
            (f"column {x + 1}", puzzle.grid.height) if y < 0 else (f"row {y + 1}", puzzle.grid.width)
        )
        if len(numbers) > (most := (length + 1) // 2):
            raise InputError(f"nonogram cannot have {len(numbers)} numbers at {line}: write at most {most}")


def _in_order(margin: dict[Cell, list[Cell]]) -> list[Cell]:
    return [slot for row in margin.values() for slot in row]


class _Lists(Piece):
    def read(self, body: Body) -> None:
        margin = _slots(body.grid)
        row = min(map(len, margin.values()))
        body.clues["numbers"] = _gather(margin, NUMBER16.read(body, _in_order(margin), row))

    def write(self, puzzle: Puzzle) -> str:
        return NUMBER16.write(_spread(puzzle), _in_order(_slots(puzzle.grid)))


def _shape(grid: Grid) -> shapes.Rows:
    return shapes.with_margin(grid, top=(grid.height + 1) // 2, left=(grid.width + 1) // 2)


class _Picture(Table):
    def read(self, sheet: Sheet) -> None:
        super().read(sheet)
        sheet.clues["numbers"] = _gather(_slots(sheet.grid), sheet.clues.pop(_SLOT.layer, {}))

    def write(self, puzzle: Puzzle, marks: Marks) -> list[str]:
        return super().write(replace(puzzle, clues={_SLOT.layer: _spread(puzzle)}, layers=None), marks)


FORMAT = Format(
    "nonogram",
    url=UrlFormat("nonogram", _Lists()),
    file=FileFormat("nonogram", _Picture(_shape, shade_marks(), margin=Table(_shape, _SLOT, notes="^c"))),
    validate=_require_short_lists,
)
