"""The region of one cell, in a division of which nothing else is known."""

from __future__ import annotations

from collections.abc import Callable

from cspuz.clauses import TRUE, Assignment
from cspuz.expr import BoolExprLike
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.regions.division import Division
from urlcodecs.geometry import Cell


def region_of(
    division: Division,
    cell: Cell,
    reach: int | None = None,
    *,
    cuts: list[Callable[[Assignment], None]] | None = None,
) -> BoolLayer:
    """The cells that are joined to this one. With a `reach`, by paths within so many steps of it.

    A lazy rule that calls this gives a list for the `cuts`, and runs them itself.
    """
    formula, sides, start = division.formula, division.sides, division.spot[cell]
    steps, near = {start: 0}, [start]
    for spot in near:
        for other in sides[spot] if steps[spot] != reach else ():
            if other not in steps:
                steps[other] = steps[spot] + 1
                near.append(other)
    held = dict(zip(near, [TRUE, *formula.news(len(near) - 1)]))
    links = {a: {b: wall for b, wall in sides[a].items() if b in held} for a in near}
    formula.clauses += [(-held[a], wall, held[b]) for a in near for b, wall in links[a].items()]
    division.point_to_roots({spot: (-held[spot],) for spot in near[1:]})

    def cut(true: Assignment) -> None:
        for part in division.groups({spot for spot in near[1:] if held[spot] in true} | {start}, true):
            if start not in part:
                inside = set(part)
                exits = [-wall for a in part for b, wall in links[a].items() if b not in inside]
                formula.clauses += [(-held[spot], *exits) for spot in part]

    (formula.rules if cuts is None else cuts).append(cut)
    literals = {divmod(spot, division.stride): literal for spot, literal in held.items()}
    return BoolLayer(division.wall.solver, division.wall.board, literals)


def size_tally(division: Division, cell: Cell) -> BoolLayer | None:
    """The cell's region, unless listed placements tell its size more cheaply."""
    return region_of(division, cell) if division.placements() is None else None


def require_size(division: Division, cell: Cell, size: int, when: BoolExprLike = True) -> None:
    """If `when` holds, the cell's region has this many cells."""
    solver = division.wall.solver
    if not 0 < size <= len(division.spot):
        solver.none_of(when)
    elif (placements := division.placements()) is not None:
        solver.any_of(placements.covering(cell, size), when=when)
    else:
        # A larger region has more than `size` cells within this reach.
        solver.exactly(size, region_of(division, cell, reach=size), when=when)
