"""Shading on a board of rooms."""

from __future__ import annotations

from collections.abc import Container, Iterable, Sequence
from itertools import compress, count, pairwise
from typing import cast

from cspuz.clauses import FALSE
from cspuz.expr import BoolExprLike
from cspuz.solver import Solver
from cspuz.vocabulary.layers import BoolLayer
from urlcodecs.geometry import Board, Cell, Edge, Grid
from urlcodecs.puzzle import UNKNOWN, Layer

__all__ = ["count_in_rooms", "cross_one_wall", "whole_rooms"]


def whole_rooms(
    solver: Solver, board: Board, rooms: Iterable[Sequence[Cell]], false_at: Container[Cell] = ()
) -> BoolLayer:
    """A layer with one variable for all the cells of a room. Rooms with a cell of `false_at` are false."""
    literals = dict.fromkeys(board.cells, FALSE)
    for room in rooms:
        if not any(map(false_at.__contains__, room)):
            literals.update(dict.fromkeys(room, solver.formula.new()))
    return BoolLayer(solver, board, literals)


def count_in_rooms(
    cells: BoolLayer, rooms: Iterable[Sequence[Cell]], numbers: Layer, *, when: BoolExprLike = True
) -> None:
    """A number on any cell of a room counts the room's true cells."""
    formula, literal_of = cells.solver.formula, cells.literals.__getitem__
    for room in rooms:
        for cell in filter(numbers.__contains__, room):
            if numbers[cell] != UNKNOWN:
                formula.exactly(list(map(literal_of, room)), numbers[cell], cells.solver.unless(when))


def cross_one_wall(cells: BoolLayer, walls: Container[Edge]) -> None:
    """No straight stretch of true cells crosses two walls."""
    clauses, false_at = cells.solver.formula.clauses, (~cells).literals.__getitem__
    for line in cast(Grid, cells.board).lines:
        literals = list(map(false_at, line))
        crossings = compress(count(), map(walls.__contains__, pairwise(line)))
        clauses += [literals[first : second + 2] for first, second in pairwise(crossings)]
