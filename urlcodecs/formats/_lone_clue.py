"""A clue that every board has just once, such as a start or a goal. It is written as its column and row."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from urlcodecs.geometry import Cell, Grid
from urlcodecs.puzzle import Layer, Marks, Puzzle
from urlcodecs.puzzlink import Body, Piece
from urlcodecs.puzzlink.positions import read_cells, write_cells
from urlcodecs.pzprv3 import Section, Sheet


class LoneClue(NamedTuple):
    layer: str
    value: str | bool
    cell_in: Callable[[Puzzle], Cell]
    """Refuses a puzzle that has none, or several."""
    default_cell: Callable[[Grid], Cell]

    def default(self, grid: Grid) -> dict[str, Layer]:
        return {self.layer: {self.default_cell(grid): self.value}}

    def settle(self, puzzle: Puzzle) -> Puzzle:
        if puzzle[self.layer]:
            return puzzle
        return replace(puzzle, clues={**puzzle.clues, **self.default(puzzle.grid)})


class LoneClueInUrl(Piece):
    def __init__(self, clue: LoneClue, *, missing: str) -> None:
        self.clue, self.missing = clue, missing

    def read(self, body: Body) -> None:
        (cell,) = read_cells(body, 1, self.missing) or [self.clue.default_cell(body.grid)]
        body.clues[self.clue.layer][cell] = self.clue.value

    def write(self, puzzle: Puzzle) -> str:
        return write_cells([self.clue.cell_in(puzzle)])

    def settle(self, puzzle: Puzzle) -> Puzzle:
        return self.clue.settle(puzzle)


class LoneClueInFile(Section):
    """In half cells."""

    def __init__(self, clue: LoneClue, *, malformed: str, outside: str | None = None) -> None:
        self.clue, self.malformed, self.outside = clue, malformed, outside or malformed

    def read(self, sheet: Sheet) -> None:
        if not (found := re.fullmatch(r"([0-9]{0,6}[13579])\s+([0-9]{0,6}[13579])", sheet.take())):
            sheet.refuse(self.malformed)
        if (cell := (int(found[2]) // 2, int(found[1]) // 2)) not in sheet.board:
            sheet.refuse(self.outside)
        sheet.clues[self.clue.layer][cell] = self.clue.value

    def write(self, puzzle: Puzzle, marks: Marks) -> list[str]:
        y, x = self.clue.cell_in(puzzle)
        return [f"{2 * x + 1} {2 * y + 1}"]

    def settle(self, puzzle: Puzzle) -> Puzzle:
        return self.clue.settle(puzzle)
