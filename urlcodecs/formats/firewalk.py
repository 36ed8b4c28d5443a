"""Fire Walk."""

from typing import Any

from urlcodecs.format import Format
from urlcodecs.geometry import UP, Cell, Grid
from urlcodecs.puzzle import Layer, Marks, Puzzle
from urlcodecs.puzzlink import UrlFormat, binary, number16
from urlcodecs.puzzlink.body import PZPRXS
from urlcodecs.pzprv3 import Clue, ConfigFlag, FileFormat, Table, optional_marks, shapes
from urlcodecs.pzprv3.answers import framed_lines
from urlcodecs.pzprv3.clues import NUMBER


def _turn(line: Layer, cell: Cell) -> str:
    """`A` for turns round the top left or bottom right corner, `B` for the other two, `#` for none."""
    up, down, left, right = (bool(line.get(edge)) for edge in Grid.sides_of(cell))
    if up and down and left and right:
        # The loop bends round the two corners that are outside it.
        y, x = cell
        top_left_inside = sum(bool(line.get(UP.edge((y, column)))) for column in range(x)) % 2
        return "B" if top_left_inside else "A"
    if up == down or left == right:
        return "#"
    return "A" if up == left else "B"


class _Cells(Table):
    """puzz.link wants each turn on fire spelled out, though it follows from the lines."""

    def write_token(self, puzzle: Puzzle, marks: Marks, position: Any) -> str:
        if position in puzzle["tint"]:
            return _turn(marks.get("line", {}), position)
        return super().write_token(puzzle, marks, position)


FORMAT = Format(
    "firewalk",
    url=UrlFormat("firewalk", binary("tint"), number16(), flags="f", prefix=PZPRXS),
    file=FileFormat(
        "firewalk",
        ConfigFlag("f"),
        _Cells(shapes.cells, Clue("tint", dict.fromkeys("#ABC", True)), NUMBER),
        framed_lines(),
        optional_marks(shapes.vertices, "[0-2]"),
    ),
    layers=("tint", "number"),
)
