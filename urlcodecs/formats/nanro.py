"""Nanro."""

from urlcodecs.format import Format
from urlcodecs.geometry import Cell
from urlcodecs.puzzle import UNKNOWN, Marks, Puzzle
from urlcodecs.puzzlink import UrlFormat, border, number16
from urlcodecs.pzprv3 import FileFormat, Mark, Sheet, Table, cell_numbers, shapes, walls
from urlcodecs.pzprv3.answers import CANDIDATES


class _Numbers(Table):
    """A circle, `+`, stands for a number that the player has not written out."""

    def read(self, sheet: Sheet) -> None:
        super().read(sheet)
        sheet.marks["numbered"].update({cell: bool(number) for cell, number in sheet.marks["number"].items()})

    def write_token(self, puzzle: Puzzle, marks: Marks, position: Cell) -> str:
        clue, number = puzzle["number"].get(position), marks.get("number", {}).get(position)
        if number and clue in (None, UNKNOWN):
            return str(number)
        if clue is not None:
            return self.blank
        return {True: "+", False: "-", None: self.blank}[marks.get("numbered", {}).get(position)]


_ANSWER = _Numbers(
    shapes.cells, Mark("number", {"-": 0}, numbers=""), Mark("numbered", {"+": True}), notes=CANDIDATES
)

FORMAT = Format(
    "nanro",
    url=UrlFormat("nanro", border(), number16()),
    file=FileFormat("nanro", walls(since=1), cell_numbers(), _ANSWER, version=1),
    layers=("wall", "number"),
)
