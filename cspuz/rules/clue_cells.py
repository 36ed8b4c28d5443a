"""Cells, picked by the clues that they hold."""

from __future__ import annotations

from collections import defaultdict

from cspuz.genre import puzzle_fact
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.geometry import Cell


@puzzle_fact
def equal_clues(puzzle: Puzzle) -> list[list[Cell]]:
    """The cells of each value of the layer "number". A ? is no value."""
    found = defaultdict(list)
    for cell, value in puzzle["number"].items():
        if value != UNKNOWN:
            found[value].append(cell)
    return list(found.values())


@puzzle_fact
def white_cells(puzzle: Puzzle) -> list[Cell]:
    return [cell for cell in puzzle.board.cells if cell not in puzzle["hole"]]
