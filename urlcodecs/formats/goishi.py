"""Goishi Hiroi. A URL has a bit for each cell without a stone; a file has a stone's number, or 0."""

from dataclasses import replace
from typing import Any

from urlcodecs.format import Format
from urlcodecs.puzzle import Marks, Puzzle
from urlcodecs.puzzlink import Body, UrlFormat, slots
from urlcodecs.puzzlink.packed import Packed
from urlcodecs.pzprv3 import Clue, FileFormat, Mark, Sheet, Table, shapes

_ORDER = Mark("number", numbers="")


class _UrlStones(Packed):
    def read(self, body: Body) -> None:
        spelled = body.grid.cells[: 5 * len(body.text)]
        super().read(body)
        bare = body.clues.pop(self.layer)
        body.clues["stone"] = {cell: True for cell in spelled if cell not in bare}

    def write(self, puzzle: Puzzle) -> str:
        bare = {cell: True for cell in puzzle.board.cells if cell not in puzzle["stone"]}
        return super().write(replace(puzzle, clues={self.layer: bare}, layers=None))


class _FileStones(Table):
    def read_token(self, sheet: Sheet, position: Any, token: str) -> bool:
        if (number := _ORDER.parse(token)) is not None:
            sheet.clues["stone"][position] = True
        if number:
            sheet.marks["number"][position] = number
        return number is not None

    def write_token(self, puzzle: Puzzle, marks: Marks, position: Any) -> str:
        if position not in puzzle["stone"]:
            return self.blank
        return _ORDER.spell(marks.get("number", {}).get(position)) or "0"


FORMAT = Format(
    "goishi",
    url=UrlFormat(
        "goishi",
        _UrlStones("stone", (True,), slots.cells),
        kanpen=Table(shapes.cells, Clue("stone", {"1": True})),
    ),
    file=FileFormat("goishi", _FileStones(shapes.cells, Clue("stone"), _ORDER)),
    layers=("stone",),
)
