"""The cells' marks in the files of Stairwell and its siblings, whose pieces are drawn as lines."""

import re

from urlcodecs.geometry import Cell
from urlcodecs.puzzle import Marks, Puzzle
from urlcodecs.pzprv3 import Sheet, Table, shapes

_CIRCLE, _END, _CROSS = 1, 2, 4


class CellBits(Table):
    """A sum of bits per cell. Those of the layers "circle" and "end" are read if `kept` names them.

    The rest is pencil marks. In a genre that `closes` its lines but keeps no layer for that, all are closed.
    """

    def __init__(self, *kept: str, closes: bool = True) -> None:
        super().__init__(shapes.cells, blank="0")
        self.kept, self.closes = kept, closes

    def read_token(self, sheet: Sheet, position: Cell, token: str) -> bool:
        if not re.fullmatch("[0-9]{1,2}", token):
            return False
        bits = int(token)
        if "circle" in self.kept and bits & (_CIRCLE | _CROSS):
            sheet.marks["circle"][position] = bool(bits & _CIRCLE)
        if "end" in self.kept and bits & _END:
            sheet.marks["end"][position] = True
        return True

    def write_token(self, puzzle: Puzzle, marks: Marks, position: Cell) -> str:
        circles, lines = marks.get("circle", {}), marks.get("line", {})
        if "end" in self.kept:
            is_end = bool(marks.get("end", {}).get(position))
        else:
            is_end = (
                self.closes and sum(bool(lines.get(edge)) for edge in puzzle.grid.edges_of[position]) == 1
            )
        # Crosses say something only in an unfinished answer.
        is_crossed = len(circles) < len(puzzle.grid.cells) and position not in puzzle["number"]
        circle = _CIRCLE if circles.get(position) else _CROSS * (is_crossed and position in circles)
        return str(circle + _END * is_end)
