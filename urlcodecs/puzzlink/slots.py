"""The lists of positions that a piece runs over."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from itertools import product
from typing import Any

from urlcodecs.geometry import Board, Cell, Edge, Grid, Vertex
from urlcodecs.puzzle import Layer
from urlcodecs.room_clues import rooms_by_clue_cell

Clues = Mapping[str, Layer]
Slots = Callable[[Any, Clues], Sequence[Any]]
"""Positions in URL order, from the board and the clues read so far."""


def cells(board: Board, clues: Clues) -> Sequence[Cell]:
    return board.cells


def vertices(grid: Grid, clues: Clues) -> Sequence[Vertex]:
    return grid.vertices


def edges(board: Board, clues: Clues) -> Sequence[Edge]:
    return board.edges


def upright_edges(grid: Grid, clues: Clues) -> Sequence[Edge]:
    return grid.edges[: grid.height * (grid.width - 1)]


def level_edges(grid: Grid, clues: Clues) -> Sequence[Edge]:
    return grid.edges[grid.height * (grid.width - 1) :]


def rooms(grid: Grid, clues: Clues) -> Sequence[Cell]:
    return list(rooms_by_clue_cell(grid, clues))


def four_sides(grid: Grid, clues: Clues) -> Sequence[Cell]:
    return list(grid.outside)


def top_and_left(grid: Grid, clues: Clues) -> Sequence[Cell]:
    return [slot for slot in grid.outside if -1 in slot]


def points(grid: Grid, clues: Clues) -> Sequence[tuple[int, int]]:
    """Cell centres, inner edges and inner vertices, in doubled coordinates."""
    return list(product(range(1, 2 * grid.height), range(1, 2 * grid.width)))
