"""Taj Mahal drafts: squares are added corner to corner, and their numbers are read off."""

from __future__ import annotations

from dataclasses import replace
from itertools import product
from typing import TYPE_CHECKING

from cspuz.genre import Drafting
from solvers.lines._random_paths import clear_of
from solvers.lines._tajmahal_squares import Square, are_near, clash, drawn_squares, square_at, touching
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.geometry import Cell
from urlcodecs.puzzle import Marks

if TYPE_CHECKING:
    from random import Random


_LARGEST_DRAFTED = 4


def _with_more_squares(puzzle: Puzzle, drawn: list[Square], random: Random) -> Puzzle | None:
    """Each new square has a corner of an earlier one."""
    grid, steps = puzzle.grid, range(-_LARGEST_DRAFTED, _LARGEST_DRAFTED + 1)
    offsets = [(dy, dx) for dy, dx in product(steps, steps) if (dy or dx) and dy % 2 == dx % 2]
    vertices = set(grid.vertices)
    for _ in range(8 * len(grid.cells)):
        y, x = corner = random.choice(random.choice(drawn).corners if drawn else grid.vertices)
        dy, dx = random.choice(offsets)
        new = square_at((2 * y + dy, 2 * x + dx), corner)
        if vertices.issuperset(new.corners) and not any(
            are_near(new, one) and clash(new, one) for one in drawn
        ):
            drawn.append(new)
    numbers = {centre: len(others) or UNKNOWN for centre, others in touching(drawn).items()}
    return replace(puzzle, clues={"number": numbers})


def _with_other_squares(puzzle: Puzzle, answer: Marks, spot: Cell, random: Random) -> Puzzle | None:
    drawn = drawn_squares(puzzle, answer)
    far = clear_of(spot, [square.corners for square in drawn], random)
    return _with_more_squares(puzzle, [square for square in drawn if square.corners in far], random)


RANDOM_SQUARES = Drafting(
    lambda blank, _, random: _with_more_squares(blank, [], random), _with_other_squares, whole=True
)
