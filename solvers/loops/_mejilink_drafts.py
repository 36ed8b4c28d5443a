"""Drafts for Mejilink: a random loop and random rooms, reshaped until they suit each other."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from itertools import pairwise
from typing import TYPE_CHECKING

from cspuz.genre.layouts import with_rooms
from solvers.loops._drafts import random_loop
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell, Grid

if TYPE_CHECKING:
    from random import Random

_STEPS_A_CELL = 300

Labels = Mapping[Cell, int]
"""Equal within a room, and odd inside the loop."""


def _random_labels(grid: Grid, random: Random) -> dict[Cell, int]:
    loop = random_loop(Grid.of(grid.height + 1, grid.width + 1), len(grid.vertices) * 3 // 4, random)
    upright = [min(loop[i - 1], vertex) for i, vertex in enumerate(loop) if vertex[1] == loop[i - 1][1]]
    return {
        (y, x): 2 * i + sum(row == y and column <= x for row, column in upright) % 2
        for (y, x), i in grid.index.items()
    }


def _misfit(cells: Iterable[Cell], label: Labels) -> int:
    """By how much the rooms of these cells differ in size from their unused walls."""
    total, seen = 0, set()
    for first in cells:
        if first not in seen:
            room, own, excess = [first], label[first], 0
            seen.add(first)
            for y, x in room:
                for other in ((y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)):
                    if (beyond := label.get(other, -2)) != own:
                        excess += beyond % 2 == own % 2
                    elif other not in seen:
                        seen.add(other)
                        room.append(other)
            total += abs(excess - len(room))
    return total


def _may_change_sides(cell: Cell, label: Labels) -> bool:
    """Whether the loop stays one loop if it is drawn round the other side of the cell."""
    ring = [label.get(other, 0) % 2 for other in Grid.ring(cell)]
    return sum(a != b for a, b in pairwise([*ring, ring[0]])) == 2 and len(set(ring[1::2])) == 2


def balanced_rooms(blank: Puzzle, wanted: int, random: Random) -> Puzzle | None:
    grid = blank.grid
    label = _random_labels(grid, random)
    cost = _misfit(label, label)
    for step in range(len(label), _STEPS_A_CELL * len(label)):
        if not cost:
            return with_rooms(blank, label)
        cell = random.choice(grid.cells)
        affected = [cell, *grid.neighbors[cell]]
        old = label[cell]
        new = random.choice([2 * step + random.randrange(2), *map(label.__getitem__, affected[1:])])
        if new != old and (new % 2 == old % 2 or _may_change_sides(cell, label)):
            before, label[cell] = _misfit(affected, label), new
            if (loss := _misfit(affected, label) - before) <= random.expovariate(3):
                cost += loss
            else:
                label[cell] = old
    return None
