"""Kazunori Room."""

from urlcodecs.format import Format
from urlcodecs.geometry import Edge
from urlcodecs.puzzle import UNKNOWN, Marks, Puzzle
from urlcodecs.puzzlink import UrlFormat, border, number16, slots
from urlcodecs.pzprv3 import Clue, FileFormat, Sheet, Table, answer_numbers, shapes

_SUMS = Clue("sum", numbers="")


class _Edges(Table):
    """`|` is a wall, a number is a sum on a wall, and `!` starts a sum on none."""

    def read_token(self, sheet: Sheet, position: Edge, token: str) -> bool:
        total = UNKNOWN if token in ("-", "!") else _SUMS.parse(token.removeprefix("!"))
        if total is not None:
            sheet.clues["sum"][position] = total
        if not token.startswith("!"):
            sheet.clues["wall"][position] = True
        return total is not None or token == "|"

    def write_token(self, puzzle: Puzzle, marks: Marks, position: Edge) -> str:
        total = puzzle["sum"].get(position)
        if position in puzzle["wall"]:
            return "|" if total is None else _SUMS.spell(total) or "-"
        return self.blank if total is None else "!" + (_SUMS.spell(total) or "")


FORMAT = Format(
    "kazunori",
    url=UrlFormat("kazunori", border(), number16("sum", slots.edges)),
    file=FileFormat("kazunori", _Edges(shapes.edges, _SUMS), answer_numbers()),
    layers=("wall", "sum"),
)
