"""How many lines meet at a vertex or surround a cell."""

from __future__ import annotations

from collections.abc import Mapping
from typing import cast

from cspuz.clauses import FALSE, Formula
from cspuz.vocabulary.layers import BoolLayer
from urlcodecs.geometry import Cell, Grid, Vertex


def count_sides(line: BoolLayer, counts: Mapping[Cell, int]) -> None:
    """Just that many of each cell's four sides are true."""
    formula, side = line.solver.formula, line.literals.__getitem__
    for cell, count in counts.items():
        _count_four(formula, count, *map(side, Grid.sides_of(cell)))


def count_slants(falling: BoolLayer, counts: Mapping[Vertex, int]) -> None:
    """Just that many diagonals meet each vertex. A cell's starts at its top left where the layer is true."""
    formula, cell = falling.solver.formula, falling.literals.get
    for (y, x), count in counts.items():
        nw, se = cell((y - 1, x - 1), FALSE), cell((y, x), FALSE)
        _count_four(formula, count, nw, se, -cell((y - 1, x), -FALSE), -cell((y, x - 1), -FALSE))


def end_or_branch(line: BoolLayer) -> None:
    """One, three or four true sides meet at every vertex."""
    grid, clauses = cast(Grid, line.board), line.solver.formula.clauses
    height, width, sides = grid.height, grid.width, line.at(grid.sides).literals
    upright, beyond = sides[: height * (width + 1)], [FALSE] * (width + 1)
    level = [FALSE]
    for start in range(len(upright), len(sides), width):
        level += (*sides[start : start + width], FALSE)
    for a, b, c, d in zip(beyond + upright, upright + beyond, level, level[1:]):
        p, q, r, s = -a, -b, -c, -d
        clauses += ((a, b, c, d), (p, q, c, d), (p, b, r, d), (p, b, c, s))
        clauses += ((a, q, r, d), (a, q, c, s), (a, b, r, s))


def _count_four(formula: Formula, count: int, a: int, b: int, c: int, d: int) -> None:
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
