"""Sections that hold the player's answer and pencil marks."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from urlcodecs.errors import InputError
from urlcodecs.geometry import Cell, Edge
from urlcodecs.puzzle import Marks, Puzzle
from urlcodecs.pzprv3 import shapes
from urlcodecs.pzprv3.clues import NUMBER
from urlcodecs.pzprv3.document import Section, Sheet
from urlcodecs.pzprv3.shapes import Shape
from urlcodecs.pzprv3.table import Clue, Mark, Table

CANDIDATES = r"\[[-\w,]*\]$"
"""The `notes` pattern of the small numbers that a player pencils into a cell."""
NUMBER_NOTES = rf"^[-+=%c](?=\[|$)|{CANDIDATES}"
LINE = Mark("line", {"1": True, "-1": False})
WALL = Mark("wall", {"1": True, "2": True, "-1": False})


class EdgeMarks(Table):
    """Lines or walls. Crosses are written only in an unfinished answer, where they say something."""

    def write(self, puzzle: Puzzle, marks: Marks) -> list[str]:
        edges = puzzle.grid.sides if self.shape is shapes.sides and not self.margin else puzzle.grid.edges

        def tidy(layer: Any) -> Any:
            whole = all(edge in layer for edge in edges)
            return {edge: value for edge, value in layer.items() if value} if whole else layer

        return super().write(puzzle, {name: tidy(layer) for name, layer in marks.items()})


class _Unwritten(Table):
    def write(self, puzzle: Puzzle, marks: Marks) -> list[str]:
        return []


def shade_marks(layer: str = "shaded") -> Mark:
    return Mark(layer, {"#": True, "+": False})


def shading(layer: str = "shaded") -> Section:
    """`#` for a shaded cell and `+` for an unshaded one."""
    return Table(shapes.cells, shade_marks(layer))


def shading_as_ones() -> Section:
    """`1` for a shaded cell and `+` for an unshaded one. `-` ticks off a clue."""
    return Table(shapes.cells, Mark("shaded", {"1": True, "+": False}), notes="^-$")


def two_colours(given: Callable[[Puzzle, Cell], bool] | None = None) -> Section:
    """`1` for a shaded cell, `2` for an unshaded one and `0` for an open one."""
    return Table(shapes.cells, Mark("shaded", {"1": True, "2": False}), blank="0", given=given)


def numbers_and_shading(layer: str = "shaded") -> Section:
    """Clues and shading in one section; a clue cell has no mark."""
    return Table(shapes.cells, NUMBER, shade_marks(layer))


def _filled(puzzle: Puzzle, cell: Cell) -> bool:
    return cell in puzzle.clues.get("number", ()) or cell in puzzle["hole"]


def answer_numbers() -> Table:
    """The player's numbers, on cells with no given and no hole. 0 is a blank."""
    return Table(shapes.cells, WrittenNumber("number", numbers=""), notes=NUMBER_NOTES, given=_filled)


class WrittenNumber(Mark):
    """A number that the player wrote. An answer's 0 is an empty cell."""

    def spell(self, value: Any) -> str | None:
        return "." if value == 0 else super().spell(value)


def lines(shape: Shape = shapes.edges, tokens: Mark = LINE) -> Section:
    return EdgeMarks(shape, tokens, blank="0")


def lines_with_arrows(shape: Shape = shapes.edges) -> Section:
    """Lines on which a player may pencil the way that they run."""
    return EdgeMarks(shape, Mark("line", {**LINE.words, "-2": True}), blank="0", notes="[udlr]$")


def framed_lines() -> Section:
    """Lines across inner edges, in a section that lists the frame too."""
    return EdgeMarks(shapes.sides, LINE, blank="0", margin=pencil_marks(shapes.sides, "-1"))


def _beside_hole(puzzle: Puzzle, edge: Edge) -> bool:
    return edge[0] in puzzle["hole"] or edge[1] in puzzle["hole"]


class _Walls(EdgeMarks):
    def read(self, sheet: Sheet) -> None:
        """There is a wall beside every hole, whatever the player pencilled there."""
        super().read(sheet)
        walls, holes = sheet.marks["wall"], sheet.clues.get("hole", {})
        for edge in [edge for edge, wall in walls.items() if not wall and not holes.keys().isdisjoint(edge)]:
            del walls[edge]

    def write(self, puzzle: Puzzle, marks: Marks) -> list[str]:
        inner = set(puzzle.grid.edges)
        if any(wall and side not in inner for side, wall in marks.get("wall", {}).items()):
            raise InputError(f"a {puzzle.genre} file cannot hold walls on the frame: use JSON or a picture")
        return super().write(puzzle, marks)


def division(framed: bool = False) -> Section:
    """The player's walls. With `framed` the section lists the frame too, where marks mean nothing."""
    if framed:
        frame = pencil_marks(shapes.sides, "-1|1|2")
        return _Walls(shapes.sides, WALL, blank="0", given=_beside_hole, margin=frame)
    return _Walls(shapes.edges, WALL, blank="0", given=_beside_hole)


def division_with_given_walls() -> Section:
    """The player's walls, and `X` for given ones. A file of clues alone may lack it."""
    table = _Walls(shapes.edges, Clue("wall", {"X": True, "-X": True}), WALL, blank="0", given=_beside_hole)
    table.essential = False
    return table


def pencil_marks(shape: Shape = shapes.cells, tokens: str = "[0-9]{1,3}", blank: str = "0") -> Table:
    """Marks that match the pattern `tokens` and are no part of the answer. They are written blank."""
    return Table(shape, blank=blank, notes=f"^(?:{tokens})$")


def optional_marks(shape: Shape, tokens: str) -> Section:
    """A last section of pencil marks, which is never written."""
    return _Unwritten(shape, notes=f"^(?:{tokens})$")


def pencil_lines() -> Section:
    """The optional lines that a player draws in a shading genre."""
    return optional_marks(shapes.edges, "-?[0-2]")
