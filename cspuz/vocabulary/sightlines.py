"""Straight stretches of cells, and what is seen along them."""

from __future__ import annotations

from collections.abc import Container, Iterable, Sequence
from itertools import groupby, repeat
from typing import cast

from cspuz.clauses import FALSE, TRUE
from cspuz.expr import BoolExprLike
from cspuz.vocabulary.layers import BoolLayer
from urlcodecs.geometry import Cell, Grid
from urlcodecs.puzzle import UNKNOWN, Layer

__all__ = ["sees", "stretches"]


def stretches(lines: Iterable[Sequence[Cell]], blocks: Container[Cell]) -> list[list[Cell]]:
    """The longest runs of each line that hold no block."""
    return [list(run) for line in lines for blocked, run in groupby(line, blocks.__contains__) if not blocked]


def sees(cells: BoolLayer, counts: Layer, *, when: BoolExprLike = True) -> None:
    """A number counts its own cell and the true cells in line with it, each way up to a false one."""
    formula, unless = cells.solver.formula, cells.solver.unless(when)
    clauses = formula.clauses
    for cell, count in counts.items():
        if count == UNKNOWN:
            continue
        if count < 1:
            clauses.append(unless)
            continue
        seen: list[int] = []
        for ray in rays(cells, cell, count):
            if FALSE in ray:
                del ray[ray.index(FALSE) :]
            last = TRUE
            for literal in ray[: count - 1]:
                if last == TRUE:
                    last = literal
                else:
                    further = formula.top = formula.top + 1
                    clauses += ((-further, last), (-further, literal), (further, -last, -literal))
                    last = further
                seen.append(last)
            if len(ray) == count:
                clauses.append((-last, -ray[-1], *unless))
        formula.exactly(seen, count - 1, unless)


def rays(cells: BoolLayer, cell: Cell, length: int) -> list[list[int]]:
    """The literals of that many cells in each direction from the cell, or fewer at the frame."""
    grid, (y, x), literal = cast(Grid, cells.board), cell, cells.literals.get
    row, column = grid.rows[y], grid.columns[x]
    left, up = row[max(x - length, 0) : x][::-1], column[max(y - length, 0) : y][::-1]
    ways = row[x + 1 : x + 1 + length], left, column[y + 1 : y + 1 + length], up
    return [list(map(literal, way, repeat(FALSE))) for way in ways]
