"""What bulbs light."""

from __future__ import annotations

from collections.abc import Collection, Container, Iterator, Set
from itertools import pairwise
from operator import itemgetter

from cspuz.genre.rule import Violation
from urlcodecs.geometry import Cell, Grid


def beams(grid: Grid, source: Cell, blocks: Container[Cell]) -> list[Cell]:
    """The other cells of its row and column that a cell sees, up to the blocks."""
    y, x = source
    row, column, seen = grid.rows[y], grid.columns[x], []
    for ray in (row[x + 1 :], row[:x][::-1], column[y + 1 :], column[:y][::-1]):
        for cell in ray:
            if cell in blocks:
                break
            seen.append(cell)
    return seen


def dazzled_bulbs(grid: Grid, bulbs: Set[Cell], blocks: Container[Cell]) -> Iterator[Violation]:
    for axis in (0, 1):
        for a, b in pairwise(sorted(bulbs, key=itemgetter(axis, 1 - axis))):
            if a[axis] == b[axis]:
                line = (grid.columns if axis else grid.rows)[a[axis]]
                if not any(map(blocks.__contains__, line[a[1 - axis] + 1 : b[1 - axis]])):
                    yield Violation("A bulb lights another.", [a, b])


def dark_cells(grid: Grid, bulbs: Set[Cell], blocks: Collection[Cell]) -> Iterator[Violation]:
    if dark := set(grid.cells).difference(blocks, bulbs, *[beams(grid, bulb, blocks) for bulb in bulbs]):
        yield Violation("A cell is not lit.", sorted(dark))
