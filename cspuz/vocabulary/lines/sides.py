"""How many of four lines are drawn, as round a cell."""

from __future__ import annotations

from collections.abc import Mapping

from cspuz.clauses import Formula
from cspuz.vocabulary.layers import BoolLayer
from urlcodecs.geometry import Cell, Grid


def count_sides(line: BoolLayer, counts: Mapping[Cell, int]) -> None:
    """Just that many of each cell's four sides are true."""
    formula, side = line.solver.formula, line.literals.__getitem__
    for cell, count in counts.items():
        count_four(formula, count, *map(side, Grid.sides_of(cell)))


def count_four(formula: Formula, count: int, a: int, b: int, c: int, d: int) -> None:
    """`Formula.exactly` for four literals, spelled out since a board has so many of these."""
    if count in (3, 4):
        count, a, b, c, d = 4 - count, -a, -b, -c, -d
    p, q, r, s = -a, -b, -c, -d
    if count == 0:
        formula.clauses += ((p,), (q,), (r,), (s,))
    elif count == 1:
        formula.clauses += ((a, b, c, d), (p, q), (p, r), (p, s), (q, r), (q, s), (r, s))
    elif count == 2:
        formula.clauses += ((a, b, c), (a, b, d), (a, c, d), (b, c, d))
        formula.clauses += ((p, q, r), (p, q, s), (p, r, s), (q, r, s))
    else:
        formula.clauses.append(())
