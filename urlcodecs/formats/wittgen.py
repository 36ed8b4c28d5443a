"""Wittgenstein Briquet. A desk is a line through its three cells."""

from urlcodecs.format import Format
from urlcodecs.geometry import Cell
from urlcodecs.puzzle import Marks, Puzzle
from urlcodecs.puzzlink import UrlFormat, number4
from urlcodecs.pzprv3 import FileFormat, Table, cell_numbers, lines, shapes

_END = "2"


class _Ends(Table):
    """The ends of desks follow from their lines, and the rest is pencil marks."""

    def write_token(self, puzzle: Puzzle, marks: Marks, position: Cell) -> str:
        drawn = marks.get("line", {})
        return (
            _END if sum(bool(drawn.get(edge)) for edge in puzzle.grid.edges_of[position]) == 1 else self.blank
        )


FORMAT = Format(
    "wittgen",
    url=UrlFormat("wittgen", number4()),
    file=FileFormat("wittgen", cell_numbers(), _Ends(shapes.cells, blank="0", notes="^[0-9]{1,2}$"), lines()),
)
