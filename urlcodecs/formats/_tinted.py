"""A file's cells, where `i` before a token tints the cell."""

from __future__ import annotations

from typing import Any

from urlcodecs.puzzle import Marks, Puzzle
from urlcodecs.pzprv3 import Sheet, Table


class TintedCells(Table):
    prefix, layer = "i", "tint"

    def read_token(self, sheet: Sheet, position: Any, token: str) -> bool:
        if token.startswith(self.prefix):
            sheet.clues[self.layer][position] = True
        return super().read_token(sheet, position, token.removeprefix(self.prefix))

    def write_token(self, puzzle: Puzzle, marks: Marks, position: Any) -> str:
        token = super().write_token(puzzle, marks, position)
        return self.prefix + token.removeprefix(self.blank) if position in puzzle[self.layer] else token


class MinusTintedCells(TintedCells):
    prefix = "-"
