"""Cells, picked by the clues that they hold."""

from __future__ import annotations

from collections import defaultdict

from cspuz.genre import puzzle_fact
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.geometry import Cell
from urlcodecs.puzzle import Layer


@puzzle_fact
def known_numbers(puzzle: Puzzle) -> Layer:
    """The layer "number", less its ? clues."""
    return {cell: clue for cell, clue in puzzle["number"].items() if clue != UNKNOWN}


@puzzle_fact
def equal_clues(puzzle: Puzzle) -> list[list[Cell]]:
    """The cells of each value of the layer "number". A ? is no value."""
    found = defaultdict(list)
    for cell, value in known_numbers(puzzle).items():
        found[value].append(cell)
    return list(found.values())


@puzzle_fact
def white_cells(puzzle: Puzzle) -> list[Cell]:
    return [cell for cell in puzzle.board.cells if cell not in puzzle["hole"]]
