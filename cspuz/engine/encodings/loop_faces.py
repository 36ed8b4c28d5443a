"""The inside and the outside of loops on a grid."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import product, repeat

from cspuz.engine.encodings.graphs import Link
from cspuz.engine.formula import FALSE, TRUE, Formula
from cspuz.engine.lattice.cell_sets import Lattice
from cspuz.engine.lattice.connected_cells import CellsConnected

_SIDES = ((0, 1), (1, 0))


def connect_both_sides(formula: Formula, links: Sequence[Link], height: int, width: int) -> None:
    """One loop on a grid of so many vertices leaves its inside in one piece, and its outside too.

    A cut round a stray loop names its every vertex, and open space has too many such loops. A cut across
    the inside or the outside names only the narrows between two pieces.
    """
    link = {(a, b): literal for a, b, literal in links}
    vertices = range(height * width)
    upright = [link.get((a, a + width), FALSE) for a in vertices[:-width]]
    level = [link.get((a, a + 1), FALSE) for a in vertices if (a + 1) % width]
    faces = product(range(1, height), range(1, width))
    inside = dict(zip(faces, two_colour(formula, width - 1, upright, level)))
    outside = dict.fromkeys(product(range(height + 1), range(width + 1)), TRUE)
    outside.update({face: -literal for face, literal in inside.items()})
    for side in (inside, outside):
        joined = CellsConnected(Lattice(side, _SIDES))
        joined.forbid_strays(formula)
        formula.wholes.append(joined)


def two_colour(formula: Formula, width: int, upright: list[int], level: list[int]) -> list[int]:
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
    clauses = formula.clauses
    for a, b, crossed in checks:
        if a == b:
            if crossed != FALSE:
                clauses.append((-crossed,))
        elif crossed == FALSE:
            clauses += ((-a, b), (a, -b))
        elif a == FALSE or b == FALSE:
            clauses += ((-a * b, -crossed), (a * b, crossed))
        else:
            clauses += ((-a, -b, -crossed), (a, b, -crossed), (a, -b, crossed), (-a, b, crossed))
    return colours[width:]
