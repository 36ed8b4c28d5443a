"""The length of a straight run of true cells."""

from __future__ import annotations

from cspuz.clauses import FALSE, TRUE
from cspuz.vocabulary.layers import BoolLayer
from urlcodecs.geometry import Cell, Direction


def run_lengths(cells: BoolLayer, start: Cell, way: Direction, most: int) -> list[int]:
    """For 0, 1, 2, ... whether the run from `start` on has at least so many cells.

    The list ends with the entry for `most + 1`, or sooner with a `FALSE`.
    """
    formula, at_least = cells.solver.formula, [TRUE]
    while len(at_least) < most + 2 and at_least[-1] != FALSE:
        cell = cells.literals.get(way.step(start, len(at_least) - 1), FALSE)
        at_least.append(FALSE if cell == FALSE else formula.all_of((at_least[-1], cell)))
    return at_least
