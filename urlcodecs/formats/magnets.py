"""Magnets. The layer "plus" is above the board and to its left, and "minus" below it and to its right.

puzz.link has both above and to the left, in a margin of two slots.
"""

from dataclasses import replace
from typing import Any

from urlcodecs.format import Format
from urlcodecs.geometry import Cell, Grid
from urlcodecs.puzzle import Layer, Marks, Puzzle
from urlcodecs.puzzlink import Body, IfAny, Piece, UrlFormat, binary, border, circles
from urlcodecs.puzzlink.alphabet import NUMBER16
from urlcodecs.pzprv3 import Clue, ConfigFlag, FileFormat, Mark, Sheet, Table, shapes, walls

_POLES = ("plus", "minus")


def _margin(grid: Grid) -> dict[Cell, tuple[str, Cell]]:
    """The slots of puzz.link in order, each with its layer and its position there."""
    slots: dict[Cell, tuple[str, Cell]] = {}
    for x in range(grid.width):
        slots |= {(-1, x): ("minus", (grid.height, x)), (-2, x): ("plus", (-1, x))}
    for y in range(grid.height):
        slots |= {(y, -1): ("minus", (y, grid.width)), (y, -2): ("plus", (y, -1))}
    return slots


def _store(grid: Grid, clues: dict[str, Any], counts: Layer) -> None:
    for slot, (layer, position) in _margin(grid).items():
        if slot in counts:
            clues[layer][position] = counts[slot]


def _by_slot(puzzle: Puzzle) -> Layer:
    return {
        slot: puzzle[layer][at] for slot, (layer, at) in _margin(puzzle.grid).items() if at in puzzle[layer]
    }


class _Counts(Piece):
    def read(self, body: Body) -> None:
        _store(body.grid, body.clues, NUMBER16.read(body, list(_margin(body.grid)), 2))

    def write(self, puzzle: Puzzle) -> str:
        return NUMBER16.write(_by_slot(puzzle), list(_margin(puzzle.grid)))


class _Cells(IfAny):
    """The given poles and then any holes. With neither, all is left out."""

    holes = IfAny("hole", binary("hole"))

    def read(self, body: Body) -> None:
        if self.piece.opens(body):
            self.piece.read(body)
            self.holes.read(body)
        else:
            body.may_go_on = True

    def write(self, puzzle: Puzzle) -> str:
        return self.piece.write(puzzle) + self.holes.write(puzzle) if puzzle["pole"] or puzzle["hole"] else ""


def _shape(grid: Grid) -> shapes.Rows:
    return shapes.with_margin(grid, top=2, left=2)


class _Board(Table):
    def read(self, sheet: Sheet) -> None:
        super().read(sheet)
        _store(sheet.grid, sheet.clues, sheet.clues.pop("count", {}))

    def write(self, puzzle: Puzzle, marks: Marks) -> list[str]:
        return super().write(
            replace(puzzle, clues={**puzzle.clues, "count": _by_slot(puzzle)}, layers=None), marks
        )


FORMAT = Format(
    "magnets",
    url=UrlFormat("magnets", _Counts(), border(), _Cells("pole", circles("pole", _POLES)), flags="a"),
    file=FileFormat(
        "magnets",
        ConfigFlag("a"),
        walls(),
        _Board(
            _shape,
            Clue("hole", {"#": True}),
            Clue("pole", {"q1": "plus", "q2": "minus"}),
            Mark("pole", {"a1": "plus", "a2": "minus", "s2": "empty"}),
            notes="^s1$",
            margin=Table(_shape, Clue("count", numbers=""), notes="^c"),
        ),
    ),
    layers=("plus", "minus", "wall", "hole", "pole"),
)
