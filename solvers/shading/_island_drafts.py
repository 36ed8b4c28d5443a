"""Random islands that leave no 2x2 square of sea."""

from collections.abc import Callable
from itertools import chain
from random import Random

from urlcodecs.geometry import Cell, Grid

_STEPS_A_CELL = 10
_TRIES = 8


def scattered_islands(
    grid: Grid, grow: Callable[[Cell], list[Cell]], random: Random
) -> list[list[Cell]] | None:
    """`grow` gives an island that holds a cell. A new one that has no room sinks those in its way."""
    islands: list[list[Cell]] = []
    for _ in range(_STEPS_A_CELL * len(grid.cells)):
        land = set(chain(*islands))
        if not (pools := list(filter(land.isdisjoint, grid.junctions))):
            return islands
        pool = random.choice(pools)
        fitting = [
            new for _ in range(_TRIES) if all(map(grid.__contains__, new := grow(random.choice(pool))))
        ]
        shores = [{other for cell in new for other in (cell, *grid.neighbors[cell])} for new in fitting]
        if fitting:
            new, shore = min(zip(fitting, shores), key=lambda option: len(land & option[1]))
            islands = [*filter(shore.isdisjoint, islands), new]
    return None
