"""Double Choco."""

from dataclasses import replace
from typing import Any

from urlcodecs.format import Format
from urlcodecs.puzzle import UNKNOWN, Marks, Puzzle
from urlcodecs.puzzlink import UrlFormat, binary, number16
from urlcodecs.pzprv3 import Clue, FileFormat, Sheet, Table, division, shapes


class _Cells(Table):
    """Numbers, with a leading `-` on grey cells."""

    def read_token(self, sheet: Sheet, position: Any, token: str) -> bool:
        understood = super().read_token(sheet, position, token.removeprefix("-"))
        if token.startswith("-"):
            sheet.clues["tint"][position] = True
        return understood

    def write_token(self, puzzle: Puzzle, marks: Marks, position: Any) -> str:
        token = super().write_token(puzzle, marks, position)
        return "-" + token.removeprefix(self.blank) if position in puzzle["tint"] else token

    def settle(self, puzzle: Puzzle) -> Puzzle:
        # A 0 says as little as `?`, and the file spells both alike.
        numbers = {cell: number or UNKNOWN for cell, number in puzzle["number"].items()}
        return replace(puzzle, clues={**puzzle.clues, "number": numbers})


FORMAT = Format(
    "dbchoco",
    url=UrlFormat("dbchoco", binary("tint"), number16()),
    file=FileFormat("dbchoco", _Cells(shapes.cells, Clue("number", {"0": UNKNOWN}, numbers="")), division()),
    layers=("tint", "number"),
)
