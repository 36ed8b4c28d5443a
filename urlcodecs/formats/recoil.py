"""Recoil. The start is the layer "symbol", and is written as its column and its row."""

import re
from dataclasses import replace

from urlcodecs.errors import InputError
from urlcodecs.format import Format
from urlcodecs.geometry import Cell, Grid
from urlcodecs.puzzle import Layer, Marks, Puzzle
from urlcodecs.puzzlink import Body, IfAny, Piece, UrlFormat, binary
from urlcodecs.puzzlink.body import PZPRXS
from urlcodecs.puzzlink.positions import read_cells, write_cells
from urlcodecs.pzprv3 import Clue, FileFormat, Mark, Section, Sheet, Table, pencil_marks, shapes
from urlcodecs.pzprv3.answers import LINE, EdgeMarks


def only_start(puzzle: Puzzle) -> Cell:
    if len(puzzle["symbol"]) != 1:
        raise InputError(f"recoil needs one start, not {len(puzzle['symbol'])}")
    start: Cell = min(puzzle["symbol"])
    return start


def _default_start(grid: Grid) -> dict[str, Layer]:
    return {"symbol": {((grid.height - 1) // 2, (grid.width - 1) // 2): "start"}}


def _with_start(puzzle: Puzzle) -> Puzzle:
    return replace(puzzle, clues={**_default_start(puzzle.grid), **puzzle.clues})


class _UrlStart(Piece):
    def read(self, body: Body) -> None:
        cells = read_cells(body, 1, "the start is missing") or _default_start(body.grid)["symbol"]
        body.clues["symbol"] = dict.fromkeys(cells, "start")

    def write(self, puzzle: Puzzle) -> str:
        return write_cells([only_start(puzzle)])

    def settle(self, puzzle: Puzzle) -> Puzzle:
        return _with_start(puzzle)


class _FileStart(Section):
    """In half cells."""

    def read(self, sheet: Sheet) -> None:
        found = re.fullmatch(r"([0-9]{0,6}[13579])\s+([0-9]{0,6}[13579])", sheet.take())
        if not found or (start := (int(found[2]) // 2, int(found[1]) // 2)) not in sheet.grid:
            sheet.refuse("expected two odd numbers for a start on the board")
        sheet.clues["symbol"][start] = "start"

    def write(self, puzzle: Puzzle, marks: Marks) -> list[str]:
        y, x = only_start(puzzle)
        return [f"{2 * x + 1} {2 * y + 1}"]

    def settle(self, puzzle: Puzzle) -> Puzzle:
        return _with_start(puzzle)


_LINES = EdgeMarks(
    shapes.sides,
    Mark("line", {**LINE.words, "-2": True}),
    blank="0",
    notes="[udlr]$",
    margin=pencil_marks(shapes.sides, "-1"),
)

FORMAT = Format(
    "recoil",
    url=UrlFormat(
        "recoil", _UrlStart(), IfAny("hole", binary("hole")), prefix=PZPRXS, default=_default_start
    ),
    file=FileFormat(
        "recoil", _FileStart(), Table(shapes.cells, Clue("hole", {"#": True})), _LINES, pencil_marks()
    ),
)
