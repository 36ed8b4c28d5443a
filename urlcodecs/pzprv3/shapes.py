"""The positions that a section lists, line by line."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from urlcodecs.geometry import Board, Grid

Rows = Sequence[Sequence[Any]]
Shape = Callable[[Any], Rows]


def cells(board: Board) -> Rows:
    return board.rows


def vertices(grid: Grid) -> Rows:
    return [[(y, x) for x in range(grid.width + 1)] for y in range(grid.height + 1)]


def points(grid: Grid) -> Rows:
    """Cell centres, inner edges and inner vertices, in doubled coordinates."""
    return [[(y, x) for x in range(1, 2 * grid.width)] for y in range(1, 2 * grid.height)]


def _edges(grid: Grid, inset: int) -> Rows:
    ys, xs = range(inset, grid.height + 1 - inset), range(inset, grid.width + 1 - inset)
    upright = [[((y, x - 1), (y, x)) for x in xs] for y in range(grid.height)]
    return upright + [[((y - 1, x), (y, x)) for x in range(grid.width)] for y in ys]


def edges(grid: Grid) -> Rows:
    """The inner edges."""
    return _edges(grid, 1)


def sides(grid: Grid) -> Rows:
    """All edges, the frame included."""
    return _edges(grid, 0)


def with_margin(grid: Grid, top: int = 1, left: int = 1, beyond: int = 0) -> Rows:
    """The cells and the slots round them. A corner, which is in line with no cell, is None."""
    ys, xs = range(grid.height), range(grid.width)
    return [
        [(y, x) if y in ys or x in xs else None for x in range(-left, grid.width + beyond)]
        for y in range(-top, grid.height + beyond)
    ]
