"""What follows in Castle Wall when the arrows count every line of the board."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import pairwise

from cspuz.genre import Model
from cspuz.rules.loops import LOOP
from urlcodecs.geometry import Cell, Edge, Grid

Counted = Iterable[tuple[Sequence[Edge], int]]
"""Edges of one row or column, and how many of them the loop uses."""


def add_up_lines(m: Model, grid: Grid, clue_cells: Collection[Cell], counted: Counted) -> None:
    """The lines add up to the loop's length. If that fills the board, they also fix every crossing.

    Each cell of a row then has two lines, so what does not run along it or come from above goes down.
    """
    counts = {frozenset(_open(edges, clue_cells)): count for edges, count in counted} | {frozenset[Edge](): 0}
    if (rows := _lengths(grid.rows, clue_cells, counts)) is None:
        return
    if (columns := _lengths(grid.columns, clue_cells, counts)) is None:
        return
    loop, length = m.view(LOOP), sum(rows) + sum(columns)
    m.exactly(length, loop.visited)
    if length == len(grid.cells) - len(clue_cells):
        for lines, lengths in ((grid.rows, rows), (grid.columns, columns)):
            crossing = 0
            for (line, following), along in zip(pairwise(lines), lengths):
                crossing = 2 * sum(cell not in clue_cells for cell in line) - 2 * along - crossing
                m.exactly(crossing, loop.line.at(list(zip(line, following))))


def _open(edges: Iterable[Edge], clue_cells: Collection[Cell]) -> list[Edge]:
    return [(a, b) for a, b in edges if a not in clue_cells and b not in clue_cells]


def _lengths(
    lines: Sequence[Sequence[Cell]], clue_cells: Collection[Cell], counts: Mapping[frozenset[Edge], int]
) -> list[int] | None:
    """None unless each of these rows or columns is counted as a whole."""
    found = [counts.get(frozenset(_open(pairwise(line), clue_cells))) for line in lines]
    return None if None in found else [count or 0 for count in found]
