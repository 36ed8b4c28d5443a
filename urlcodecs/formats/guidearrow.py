"""Guide Arrow."""

import re
from dataclasses import replace
from typing import Any

from urlcodecs.errors import InputError
from urlcodecs.format import Format
from urlcodecs.geometry import DIRECTIONS, Cell, Grid
from urlcodecs.puzzle import UNKNOWN, Layer, Marks, Puzzle
from urlcodecs.puzzlink import Body, Piece, UrlFormat, number4
from urlcodecs.puzzlink.positions import read_cells, write_cells
from urlcodecs.pzprv3 import Clue, FileFormat, Section, Sheet, Table, pencil_lines, shading, shapes
from urlcodecs.pzprv3.clues import ARROW_DIGITS

_ARROWS: dict[Any, Any] = {UNKNOWN: UNKNOWN, **dict(enumerate(DIRECTIONS, 1))}


def goal_of(puzzle: Puzzle) -> Cell:
    if len(puzzle["goal"]) != 1:
        raise InputError(
            f"guidearrow needs exactly one star, not {len(puzzle['goal'])}: correct the layer goal"
        )
    goal: Cell = next(iter(puzzle["goal"]))
    return goal


def _default(grid: Grid) -> dict[str, Layer]:
    return {"goal": {(0, 0): True}}


def _with_goal(puzzle: Puzzle) -> Puzzle:
    return puzzle if puzzle["goal"] else replace(puzzle, clues={**puzzle.clues, **_default(puzzle.grid)})


class _UrlGoal(Piece):
    def read(self, body: Body) -> None:
        (goal,) = read_cells(body, 1, "the star is missing") or [(0, 0)]
        body.clues["goal"][goal] = True

    def write(self, puzzle: Puzzle) -> str:
        return write_cells([goal_of(puzzle)])

    def settle(self, puzzle: Puzzle) -> Puzzle:
        return _with_goal(puzzle)


class _FileGoal(Section):
    """In half cells."""

    def read(self, sheet: Sheet) -> None:
        if not (found := re.fullmatch(r"([0-9]{0,6}[13579])\s+([0-9]{0,6}[13579])", sheet.take())):
            sheet.refuse("expected two odd numbers for the star")
        if (goal := (int(found[2]) // 2, int(found[1]) // 2)) not in sheet.board:
            sheet.refuse("the star must be on the board")
        sheet.clues["goal"][goal] = True

    def write(self, puzzle: Puzzle, marks: Marks) -> list[str]:
        y, x = goal_of(puzzle)
        return [f"{2 * x + 1} {2 * y + 1}"]

    def settle(self, puzzle: Puzzle) -> Puzzle:
        return _with_goal(puzzle)


FORMAT = Format(
    "guidearrow",
    url=UrlFormat(
        "guidearrow",
        _UrlGoal(),
        number4(None, special={code: ("arrow", clue) for code, clue in _ARROWS.items()}),
        default=_default,
    ),
    file=FileFormat(
        "guidearrow",
        _FileGoal(),
        Table(shapes.cells, Clue("arrow", {"-": UNKNOWN, **ARROW_DIGITS})),
        shading(),
        pencil_lines(),
    ),
)
