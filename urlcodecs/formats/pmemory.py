"""Persistence of Memory. The layer "tint" has every cell of a shaded room; a URL has a bit for each room."""

from dataclasses import replace
from typing import Any

from urlcodecs.errors import InputError
from urlcodecs.format import Format
from urlcodecs.formats._lone_circles import lone_circles
from urlcodecs.geometry import Cell, Grid
from urlcodecs.puzzle import Layer, Marks, Puzzle, position_name
from urlcodecs.puzzlink import Body, UrlFormat, border
from urlcodecs.puzzlink.body import PZPRXS
from urlcodecs.puzzlink.packed import Packed
from urlcodecs.puzzlink.slots import Clues
from urlcodecs.pzprv3 import Clue, FileFormat, Sheet, Table, lines, pencil_marks, shapes, walls


def _default_circles(grid: Grid) -> dict[str, Layer]:
    return {"circle": dict.fromkeys((grid.cells[0], grid.cells[-1]), "black")}


def _with_circles(puzzle: Puzzle) -> Puzzle:
    return replace(puzzle, clues={**_default_circles(puzzle.grid), **puzzle.clues})


def _first_cells(grid: Grid, clues: Clues) -> list[Cell]:
    return [room[0] for room in grid.rooms(clues.get("wall", ()))]


def _whole_rooms(grid: Grid, clues: Clues) -> dict[Cell, bool]:
    tint = clues.get("tint", {}).keys()
    return {cell: True for room in grid.rooms(clues.get("wall", ())) if tint & room for cell in room}


class _ShadedRooms(Packed):
    def read(self, body: Body) -> None:
        super().read(body)
        body.clues["tint"] = _whole_rooms(body.grid, body.clues)

    def settle(self, puzzle: Puzzle) -> Puzzle:
        tint = _whole_rooms(puzzle.grid, puzzle.clues)
        return _with_circles(replace(puzzle, clues={**puzzle.clues, "tint": tint}))


class _Cells(Table):
    """The sum of 1 for a shaded cell and 2 for a circle."""

    def read_token(self, sheet: Sheet, position: Any, token: str) -> bool:
        if token in ("1", "3"):
            sheet.clues["tint"][position] = True
        if token in ("2", "3"):
            sheet.clues["circle"][position] = "black"
        return token in ("1", "2", "3")

    def write_token(self, puzzle: Puzzle, marks: Marks, position: Any) -> str:
        return str((position in puzzle["tint"]) + 2 * (position in puzzle["circle"]))

    def settle(self, puzzle: Puzzle) -> Puzzle:
        return _with_circles(puzzle)


def _require_whole_rooms(puzzle: Puzzle) -> None:
    if bare := _whole_rooms(puzzle.grid, puzzle.clues).keys() - puzzle["tint"]:
        raise InputError(f"the room of {position_name(min(bare))} is partly shaded: shade all of it or none")


FORMAT = Format(
    "pmemory",
    url=UrlFormat(
        "pmemory",
        border(),
        lone_circles("black"),
        _ShadedRooms("tint", (True,), _first_cells),
        prefix=PZPRXS,
        default=_default_circles,
    ),
    file=FileFormat(
        "pmemory", walls(), _Cells(shapes.cells, Clue("tint"), blank="0"), lines(), pencil_marks()
    ),
    validate=_require_whole_rooms,
    layers=("tint", "circle", "wall"),
)
