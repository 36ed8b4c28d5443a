"""A file's cells, where `i` before a token tints the cell."""

from __future__ import annotations

from typing import Any

from urlcodecs.puzzle import Marks, Puzzle
from urlcodecs.pzprv3 import Sheet, Table


class TintedCells(Table):
    def read_token(self, sheet: Sheet, position: Any, token: str) -> bool:
        if token.startswith("i"):
            sheet.clues["tint"][position] = True
        return super().read_token(sheet, position, token.removeprefix("i"))

    def write_token(self, puzzle: Puzzle, marks: Marks, position: Any) -> str:
        token = super().write_token(puzzle, marks, position)
        return "i" + token.removeprefix(self.blank) if position in puzzle["tint"] else token
