"""What bulbs light."""

from __future__ import annotations

from collections.abc import Collection, Container, Iterator, Set

from cspuz.genre.rule import Violation
from urlcodecs.geometry import Cell, Grid
from urlcodecs.puzzle import UNKNOWN, Layer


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


def lighting_faults(grid: Grid, bulbs: Set[Cell], blocks: Collection[Cell]) -> Iterator[Violation]:
    dark = set(grid.cells).difference(blocks, bulbs)
    for bulb in bulbs:
        lit = beams(grid, bulb, blocks)
        dark.difference_update(lit)
        if not bulbs.isdisjoint(lit):
            yield Violation("A bulb lights another.", [bulb, *filter(bulbs.__contains__, lit)])
    if dark:
        yield Violation("A cell is not lit.", sorted(dark))


def bulb_count_faults(grid: Grid, bulbs: Set[Cell], numbers: Layer) -> Iterator[Violation]:
    placed = set(bulbs)
    for cell, count in numbers.items():
        if count != UNKNOWN and count != len(placed.intersection(grid.neighbors[cell])):
            yield Violation("A number is not the count of bulbs beside it.", [cell])
