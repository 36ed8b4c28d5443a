"""Which cells meet on a torus."""

from __future__ import annotations

from cspuz.genre import puzzle_fact
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell, Edge, edge_between


def wrapped(puzzle: Puzzle, y: int, x: int) -> Cell:
    return y % puzzle.board.height, x % puzzle.board.width


@puzzle_fact
def neighbors(puzzle: Puzzle) -> dict[Cell, list[Cell]]:
    """On a narrow board, no cell is its own neighbour, and none is listed twice."""
    return {
        cell: sorted({wrapped(puzzle, *other) for other in puzzle.grid.beyond(cell)} - {cell})
        for cell in puzzle.grid.cells
    }


@puzzle_fact
def pairs(puzzle: Puzzle) -> list[Edge]:
    return sorted(
        {edge_between(cell, other) for cell, others in neighbors(puzzle).items() for other in others}
    )


@puzzle_fact
def squares(puzzle: Puzzle) -> list[list[Cell]]:
    """The 2x2 squares."""
    blocks = (
        {wrapped(puzzle, y + dy, x + dx) for dy in (0, 1) for dx in (0, 1)} for y, x in puzzle.grid.cells
    )
    return [sorted(block) for block in blocks if len(block) == 4]


@puzzle_fact
def parted(puzzle: Puzzle) -> dict[Edge, tuple[Cell, Cell]]:
    """The two cells at each side. A side on the frame is the same place as the one opposite."""
    return {(a, b): (wrapped(puzzle, *a), wrapped(puzzle, *b)) for a, b in puzzle.grid.sides}
