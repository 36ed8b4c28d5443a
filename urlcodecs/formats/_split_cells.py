"""Numbers "down" and "across", in holes and in the margin, as in Kakuro."""

from typing import Any

from urlcodecs.geometry import Cell
from urlcodecs.puzzle import UNKNOWN, Layers, Marks, Puzzle
from urlcodecs.pzprv3 import Clue, Sheet, Table, shapes


def store_sums(clues: Layers, cell: Cell, down: int | None, across: int | None) -> None:
    if -1 not in cell:
        clues["hole"][cell] = True
    for layer, total in (("down", down), ("across", across)):
        if total is not None:
            clues[layer][cell] = total


_SUM = Clue("across", {"-1": UNKNOWN}, numbers="")


class SumTable(Table):
    """A sum per margin cell, and `across,down` per inner clue cell; `-1` is no sum."""

    def __init__(self) -> None:
        super().__init__(shapes.with_margin, _SUM)

    def read_token(self, sheet: Sheet, position: Any, token: str) -> bool:
        y, x = position
        pair = f"-1,{token}" if y < 0 else f"{token},-1" if x < 0 else token
        sums = [_SUM.parse(part) for part in pair.split(",")]
        if len(sums) != 2 or None in sums:
            return False
        across, down = (None if total == UNKNOWN else total for total in sums)
        store_sums(sheet.clues, position, down, across)
        return True

    def write(self, puzzle: Puzzle, marks: Marks) -> list[str]:
        top, *rows = super().write(puzzle, marks)
        return ["0" + top.removeprefix(self.blank), *rows]

    def write_token(self, puzzle: Puzzle, marks: Marks, position: Any) -> str:
        across, down = (_SUM.spell(puzzle[layer].get(position)) or "-1" for layer in ("across", "down"))
        if -1 in position:
            return down if position[0] < 0 else across
        return f"{across},{down}" if position in puzzle["hole"] else self.blank
