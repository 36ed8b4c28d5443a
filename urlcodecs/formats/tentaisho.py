"""Tentaisho. Dots stand on points in doubled coordinates."""

from typing import Any

from urlcodecs.format import Format
from urlcodecs.geometry import Cell
from urlcodecs.puzzle import Marks, Puzzle
from urlcodecs.puzzlink import IfAny, UrlFormat, binary
from urlcodecs.puzzlink.runs import dots
from urlcodecs.pzprv3 import Clue, FileFormat, Sheet, division, pencil_marks
from urlcodecs.pzprv3.table import PointTable


def _cell_at(point: tuple[int, int]) -> Cell | None:
    y, x = point
    return (y // 2, x // 2) if y % 2 and x % 2 else None


class _DotTable(PointTable):
    """A character per point, with `X` in the middle of a hole."""

    def read_token(self, sheet: Sheet, position: Any, token: str) -> bool:
        if token == "X" and (cell := _cell_at(position)):
            sheet.clues["hole"][cell] = True
            return True
        return super().read_token(sheet, position, token)

    def write_token(self, puzzle: Puzzle, marks: Marks, position: Any) -> str:
        return "X" if _cell_at(position) in puzzle["hole"] else super().write_token(puzzle, marks, position)


FORMAT = Format(
    "tentaisho",
    url=UrlFormat("tentaisho", dots(), IfAny("hole", binary("hole"))),
    file=FileFormat(
        "tentaisho",
        _DotTable(Clue("dot", {"1": "white", "2": "black"})),
        division(),
        pencil_marks(),
    ),
    layers=("dot", "hole"),
)
