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
    formula, unless, grid = cells.solver.formula, cells.solver.unless(when), cast(Grid, cells.board)
    clauses, literal_of = formula.clauses, cells.literals.get
    numbers = {cell: count for cell, count in counts.items() if count != UNKNOWN}
    for (y, x), count in numbers.items():
        row, column, seen = grid.rows[y], grid.columns[x], []
        # A number that is seen from a true cell sees that cell, and as far beyond itself.
        bounds = numbers if literal_of((y, x)) == TRUE else {}
        for ray in (row[x + 1 :], row[:x][::-1], column[y + 1 :], column[:y][::-1]):
            last, longest = TRUE, count
            for distance, cell in enumerate(ray, 1):
                if (literal := literal_of(cell, FALSE)) == FALSE:
                    break
                if cell in bounds and bounds[cell] < longest:
                    longest = bounds[cell]
                if distance >= longest:
                    clauses.append((-last, -literal, *unless))
                    break
                if last == TRUE:
                    last = literal
                else:
                    further = formula.top = formula.top + 1
                    clauses += ((-further, last), (-further, literal), (further, -last, -literal))
                    last = further
                seen.append(last)
        formula.exactly(seen, count - 1, unless)


def rays(cells: BoolLayer, cell: Cell, length: int) -> list[list[int]]:
    """The literals of that many cells in each direction from the cell, or fewer at the frame."""
    grid, (y, x), literal = cast(Grid, cells.board), cell, cells.literals.get
    row, column = grid.rows[y], grid.columns[x]
    left, up = row[max(x - length, 0) : x][::-1], column[max(y - length, 0) : y][::-1]
    ways = row[x + 1 : x + 1 + length], left, column[y + 1 : y + 1 + length], up
    return [list(map(literal, way, repeat(FALSE))) for way in ways]
