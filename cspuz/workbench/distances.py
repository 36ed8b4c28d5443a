"""How far apart things are on the board."""

from __future__ import annotations

from collections.abc import Iterable

from urlcodecs.geometry import Board, Cell

Point = tuple[float, float]


def distance(a: Point, b: Point) -> float:
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def steps_from(board: Board, sources: Iterable[Cell]) -> dict[Cell, int]:
    """How far each cell is from the nearest source."""
    steps = dict.fromkeys(sources, 0)
    queue = list(steps)
    for cell in queue:
        for other in board.neighbors[cell]:
            if other not in steps:
                steps[other] = steps[cell] + 1
                queue.append(other)
    return steps
