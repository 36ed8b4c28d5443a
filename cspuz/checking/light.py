"""What bulbs light."""

from __future__ import annotations

from collections.abc import Collection, Container, Iterator, Mapping, Set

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


def beams_of(grid: Grid, bulbs: Set[Cell], blocks: Container[Cell]) -> dict[Cell, list[Cell]]:
    return {bulb: beams(grid, bulb, blocks) for bulb in bulbs}


def dazzled_bulbs(lit: Mapping[Cell, list[Cell]]) -> Iterator[Violation]:
    """`lit` has the cells that each bulb lights."""
    bulbs = set(lit)
    for bulb, cells in lit.items():
        if not bulbs.isdisjoint(cells):
            yield Violation("A bulb lights another.", [bulb, *filter(bulbs.__contains__, cells)])


def dark_cells(grid: Grid, lit: Mapping[Cell, list[Cell]], blocks: Collection[Cell]) -> Iterator[Violation]:
    if dark := set(grid.cells).difference(blocks, lit, *lit.values()):
        yield Violation("A cell is not lit.", sorted(dark))
