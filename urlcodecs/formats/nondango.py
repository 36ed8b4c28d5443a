"""Nondango. The circles that the player blackens are the layer "shaded"."""

from typing import Any

from urlcodecs.format import Format
from urlcodecs.puzzle import Puzzle
from urlcodecs.puzzlink import Body, Piece, UrlFormat, binary, border
from urlcodecs.puzzlink.packed import pack
from urlcodecs.pzprv3 import AreaRooms, Clue, FileFormat, Mark, Sheet, Table, shapes


class _Circles(Piece):
    """A bit for each cell, which is set where there is no circle."""

    def read(self, body: Body) -> None:
        binary("bare").read(body)
        bare = body.clues.pop("bare")
        body.clues["circle"] = {cell: "white" for cell in body.board.cells if cell not in bare}

    def write(self, puzzle: Puzzle) -> str:
        return pack([int(cell not in puzzle["circle"]) for cell in puzzle.board.cells], 2)


class _CircleTable(Table):
    """A marked circle has a token of its own."""

    def read_token(self, sheet: Sheet, position: Any, token: str) -> bool:
        if token in _MARKS.words:
            sheet.clues["circle"][position] = "white"
        return super().read_token(sheet, position, token)


_MARKS = Mark("shaded", {"#": True, "%": False})
_CELLS = _CircleTable(
    shapes.cells,
    _MARKS,
    Clue("circle", {"o": "white"}),
    notes=r"^\+$",
    given=lambda puzzle, cell: cell not in puzzle["circle"],
)

FORMAT = Format(
    "nondango",
    url=UrlFormat("nondango", border(), _Circles()),
    file=FileFormat("nondango", AreaRooms(), _CELLS),
    layers=("circle", "wall"),
)
