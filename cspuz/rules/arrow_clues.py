"""How rules read a clue that is a number with an arrow."""

from __future__ import annotations

from cspuz.genre import puzzle_fact
from urlcodecs import Direction, Puzzle
from urlcodecs.geometry import Cell

Arrow = tuple[Direction | None, int | str | None]


@puzzle_fact
def cells_ahead(puzzle: Puzzle) -> dict[Cell, tuple[Cell, ...]]:
    return {cell: puzzle.grid.ray(cell, way) for cell, (way, _) in puzzle["arrow"].items() if way}


@puzzle_fact
def next_cells(puzzle: Puzzle) -> dict[Cell, Cell]:
    """The cell that each arrow points at, on the board or not."""
    return {cell: way.step(cell) for cell, (way, _) in puzzle["arrow"].items() if way}


def arrow_number(clue: Arrow) -> int | None:
    way, count = clue
    return count if way and isinstance(count, int) else None
