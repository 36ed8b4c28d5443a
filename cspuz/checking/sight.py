"""What is seen from a cell along its row and column."""

from __future__ import annotations

from collections.abc import Container

from urlcodecs.geometry import Cell


def count_in_sight(cells: Container[Cell], origin: Cell) -> int:
    """How many of the cells follow the origin without a gap, in the four directions together."""
    seen = 0
    for dy, dx in ((0, 1), (0, -1), (1, 0), (-1, 0)):
        y, x = origin
        while (y := y + dy, x := x + dx) in cells:
            seen += 1
    return seen
