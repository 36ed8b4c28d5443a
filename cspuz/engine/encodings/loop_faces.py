"""The inside and the outside of loops on a grid."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import product, repeat
from typing import NamedTuple

from cspuz.engine.formula import FALSE, TRUE, Formula
from cspuz.engine.lattice.cell_sets import Lattice
from cspuz.engine.lattice.connected_cells import CellsConnected

_SIDES = ((0, 1), (1, 0))


class GridLinks(NamedTuple):
    """By vertex in reading order: whether the loop visits it, and leaves it to the right and downwards."""

    width: int
    visited: Sequence[int]
    right: Sequence[int]
    down: Sequence[int]


def connect_both_sides(formula: Formula, grid: GridLinks) -> None:
    """One loop on a grid leaves its inside in one piece, and its outside too.

    A cut round a stray loop names its every vertex, and open space has too many such loops. A cut across
    the inside or the outside names only the narrows between two pieces.
    """
    width, height = grid.width, len(grid.visited) // grid.width
    upright, level = grid.down[:-width], [link for a, link in enumerate(grid.right, 1) if a % width]
    faces = product(range(1, height), range(1, width))
    inside = dict(zip(faces, two_colour(formula, width - 1, upright, level)))
    outside = dict.fromkeys(product(range(height + 1), range(width + 1)), TRUE)
    outside.update({face: -literal for face, literal in inside.items()})
    for side in (inside, outside):
        joined = CellsConnected(Lattice(side, _SIDES))
        joined.forbid_strays(formula)
        formula.wholes.append(joined)


def two_colour(formula: Formula, width: int, upright: Sequence[int], level: Sequence[int]) -> list[int]:
    """Colour rows of `width` faces so that just the true lines change colour. All round them it is false.

    Each row has `width + 1` upright lines, `width` level ones above it, and the last as many below.
    """
    colours = [FALSE] * width
    checks: list[tuple[int, int, int]] = []
    for row, start in enumerate(range(0, len(upright), width + 1)):
        previous = FALSE
        for left, top in zip(upright[start : start + width], level[row * width : (row + 1) * width]):
            above = colours[-width]
            # Where a line is known to be absent, two faces share one variable.
            colour = previous if left == FALSE else above if top == FALSE else formula.new()
            checks += ((previous, colour, left), (above, colour, top))
            colours.append(previous := colour)
        checks.append((previous, FALSE, upright[start + width]))
    checks += zip(colours[-width:], repeat(FALSE), level[-width:])
    require_parting(formula, checks)
    return colours[width:]


def require_parting(formula: Formula, borders: Iterable[tuple[int, int, int]]) -> None:
    """Of each three literals, the first two differ just if the last is true."""
    clauses = formula.clauses
    for a, b, crossed in borders:
        if a == b:
            if crossed != FALSE:
                clauses.append((-crossed,))
        elif FALSE <= crossed <= TRUE:
            clauses += ((-a, -b * crossed), (a, b * crossed))
        elif FALSE <= a <= TRUE or FALSE <= b <= TRUE:
            clauses += ((-a * b, -crossed), (a * b, crossed))
        else:
            clauses += ((-a, -b, -crossed), (a, b, -crossed), (a, -b, crossed), (-a, b, crossed))
