"""The start and the goal are the layer "symbol"; each is written as its column and its row."""

from __future__ import annotations

import re
from dataclasses import replace

from urlcodecs.errors import InputError
from urlcodecs.geometry import Cell, Grid
from urlcodecs.puzzle import Layer, Marks, Puzzle
from urlcodecs.puzzlink import Body, Piece
from urlcodecs.puzzlink.positions import read_cells, write_cells
from urlcodecs.pzprv3 import Section, Sheet


def start_and_goal(puzzle: Puzzle) -> list[Cell]:
    if sorted(puzzle["symbol"].values()) != ["goal", "start"]:
        raise InputError(f"{puzzle.genre} needs one start and one goal")
    return sorted(puzzle["symbol"], key=puzzle["symbol"].__getitem__, reverse=True)


def _ends(grid: Grid, start: Cell, goal: Cell) -> Layer:
    if start == goal or start not in grid or goal not in grid:
        raise InputError("the start and the goal are not two cells of the board: check its size")
    return {start: "start", goal: "goal"}


def default_ends(grid: Grid) -> dict[str, Layer]:
    start = (grid.height - 1 if grid.height % 2 or grid.width % 2 else 0, 0)
    return {"symbol": _ends(grid, start, (0, grid.width - 1))}


def _with_ends(puzzle: Puzzle) -> Puzzle:
    return (
        puzzle if puzzle["symbol"] else replace(puzzle, clues={**puzzle.clues, **default_ends(puzzle.grid)})
    )


class UrlEnds(Piece):
    def read(self, body: Body) -> None:
        ends = read_cells(body, 2, "the start or the goal is missing")
        body.clues["symbol"].update(_ends(body.grid, *ends) if ends else default_ends(body.grid)["symbol"])

    def write(self, puzzle: Puzzle) -> str:
        return write_cells(start_and_goal(puzzle))

    def settle(self, puzzle: Puzzle) -> Puzzle:
        return _with_ends(puzzle)


class FileEnds(Section):
    """In half cells."""

    def read(self, sheet: Sheet) -> None:
        words = sheet.take().split()
        if len(words) != 4 or not all(re.fullmatch("[0-9]{0,6}[13579]", word) for word in words):
            sheet.refuse("expected four odd numbers for the start and the goal")
        x, y, goal_x, goal_y = (int(word) // 2 for word in words)
        sheet.clues["symbol"].update(_ends(sheet.grid, (y, x), (goal_y, goal_x)))

    def write(self, puzzle: Puzzle, marks: Marks) -> list[str]:
        return [" ".join(f"{2 * x + 1} {2 * y + 1}" for y, x in start_and_goal(puzzle))]

    def settle(self, puzzle: Puzzle) -> Puzzle:
        return _with_ends(puzzle)
