"""Lines that run from circle to circle in the shape of a U."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Container, Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise, product, takewhile
from typing import TYPE_CHECKING, NamedTuple

from cspuz.checking.lines import Joined
from cspuz.checking.paths import follow
from cspuz.genre import Answer, Model, Rule, View, Violation
from cspuz.vocabulary.placements import Placements
from solvers.lines._paired_ends import PASSED, Circles
from urlcodecs import Puzzle
from urlcodecs.geometry import DIRECTIONS, Cell, Direction, Grid, edge_between

if TYPE_CHECKING:
    from random import Random


_LONGEST_DRAFTED = 9


class U(NamedTuple):
    cells: list[Cell]
    first_arm: int
    last_arm: int


def u_shapes(grid: Grid, start: Cell, free: Container[Cell], stops: Container[Cell]) -> Iterator[U]:
    """Those from the start, over free cells, to a stop."""

    def run(cell: Cell, way: Direction) -> list[Cell]:
        return list(takewhile(free.__contains__, grid.ray(cell, way)))

    for way in DIRECTIONS:
        arm = run(start, way)
        for (length, corner), side in product(enumerate(arm, 1), way.sideways):
            base = run(corner, side)
            for width, other_corner in enumerate(base, 1):
                back = grid.ray(other_corner, way.opposite)
                for steps, cell in enumerate(back, 1):
                    if cell in stops:
                        yield U([start, *arm[:length], *base[:width], *back[:steps]], length, steps)
                    if cell not in free:
                        break


def random_u(grid: Grid, start: Cell, free: Container[Cell], random: Random) -> list[Cell] | None:
    height, width = range(start[0] - 3, start[0] + 4), range(start[1] - 3, start[1] + 4)
    near = {cell for cell in product(height, width) if cell in free}
    shapes = [u.cells for u in u_shapes(grid, start, near, near) if len(u.cells) <= _LONGEST_DRAFTED]
    return random.choice(shapes) if shapes else None


def _placed(m: Model, puzzle: Puzzle, circles: Collection[Cell]) -> list[tuple[U, int]]:
    """A variable for each U between two circles. The lines are just those of the chosen ones."""
    grid, line, formula = puzzle.grid, m.bools("line"), m.formula
    free = {
        cell
        for cell, edges in grid.edges_of.items()
        if cell not in circles and any(line.may_be(edge, True) for edge in edges)
    }
    shapes = [u for start in circles for u in u_shapes(grid, start, free, circles) if start < u.cells[-1]]
    placements = Placements(m, grid, [u.cells for u in shapes])
    along = defaultdict(list)
    for u, chosen in zip(shapes, placements.chosen.literals):
        for step in pairwise(u.cells):
            along[edge_between(*step)].append(chosen)
    for edge, link in line.literals.items():
        formula.exactly([*along[edge], -link], 1)
    placements.cover(m.view(PASSED), sorted(free))
    return list(zip(shapes, placements.chosen.literals))


def _drawn(line: Joined, circles: Collection[Cell]) -> list[list[Cell]]:
    stretches = [follow(line, cell, first, circles) for cell in circles for first in line.get(cell, ())]
    return [cells for cells in stretches if cells[-1] in circles and cells[0] <= cells[-1]]


def straight_parts(cells: Sequence[Cell]) -> list[tuple[Cell, int]]:
    """The step and the length of each straight part of a line."""
    steps = [(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(cells)]
    return [(step, len(list(run))) for step, run in groupby(steps)]


def _other_shapes(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for cells in answer.view(U_SHAPES):
        parts = straight_parts(cells)
        if len(parts) != 3 or parts[0][0] == parts[2][0]:
            yield Violation("A line between two circles is not a U.", cells)


U_SHAPES: View[list[tuple[U, int]], list[list[Cell]]] = View("u-shapes")
"""Each possible U with its literal. A check gets the lines from circle to circle, of any shape."""


def u_turns(circles: Circles) -> Rule:
    return Rule(
        "u-shapes",
        "From one circle to the next, a path turns just twice, both times the same way, to make a U.",
        "線は、丸から次の丸までの間に、同じ向きにちょうど2回曲がってコの字になります。",
        constrain=lambda m, puzzle: m.view(U_SHAPES),
        check=_other_shapes,
        offers=[
            replace(
                U_SHAPES,
                build=lambda m, puzzle: _placed(m, puzzle, circles(puzzle)),
                read=lambda puzzle, answer: _drawn(answer.view(PASSED), circles(puzzle)),
            )
        ],
    )
