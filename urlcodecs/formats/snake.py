"""Snake."""

from urlcodecs.format import Format
from urlcodecs.geometry import Cell
from urlcodecs.puzzle import Marks, Puzzle
from urlcodecs.puzzlink import UrlFormat, circles, number16, slots
from urlcodecs.pzprv3 import Clue, FileFormat, Mark, Sheet, Table, shapes
from urlcodecs.pzprv3.clues import LINE_NUMBERS

_CIRCLES = Clue("circle", {"1": "white", "2": "black"})
_SHADING = Mark("shaded", {"4": True, "8": False})
_PARTS = {str(int(circle) + int(mark)): (circle, mark) for circle in "012" for mark in "048"}


class _Cells(Table):
    """A cell's token is the sum of those of its circle and its shading."""

    def read_token(self, sheet: Sheet, position: Cell, token: str) -> bool:
        for part in _PARTS.get(token, ()):
            super().read_token(sheet, position, part)
        return token in _PARTS

    def write_token(self, puzzle: Puzzle, marks: Marks, position: Cell) -> str:
        circle = _CIRCLES.spell(puzzle["circle"].get(position))
        mark = _SHADING.spell(marks.get("shaded", {}).get(position))
        return str(int(circle or 0) + int(mark or 0))


FORMAT = Format(
    "snake",
    url=UrlFormat("snake", circles(), number16("outside", slots.top_and_left)),
    file=FileFormat("snake", _Cells(shapes.with_margin, _CIRCLES, _SHADING, margin=LINE_NUMBERS)),
    layers=("circle", "outside"),
)
