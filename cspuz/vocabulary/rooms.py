"""Shading on a board of rooms."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import compress, count, pairwise
from operator import neg
from typing import cast

from cspuz.expr import BoolExprLike
from cspuz.vocabulary.layers import BoolLayer
from urlcodecs.geometry import Cell, Edge, Grid
from urlcodecs.puzzle import UNKNOWN, Layer

__all__ = ["count_in_rooms", "cross_one_wall"]


def count_in_rooms(
    cells: BoolLayer, rooms: Iterable[Sequence[Cell]], numbers: Layer, *, when: BoolExprLike = True
) -> None:
    """A number on any cell of a room counts the room's true cells."""
    formula, literal_of = cells.solver.formula, cells.literals.__getitem__
    for room in rooms:
        for cell in filter(numbers.__contains__, room):
            if numbers[cell] != UNKNOWN:
                formula.exactly(list(map(literal_of, room)), numbers[cell], cells.solver.unless(when))


def cross_one_wall(cells: BoolLayer, walls: Iterable[Edge]) -> None:
    """No straight stretch of true cells crosses two walls. Each wall has its lesser cell first."""
    clauses, literal_of, is_wall = (
        cells.solver.formula.clauses,
        cells.literals.__getitem__,
        set(walls).__contains__,
    )
    for line in cast(Grid, cells.board).lines:
        literals = list(map(neg, map(literal_of, line)))
        crossings = compress(count(), map(is_wall, pairwise(line)))
        clauses += [literals[first : second + 2] for first, second in pairwise(crossings)]
