"""The shots that Herugolf's balls could make."""

from collections import defaultdict
from collections.abc import Container
from typing import NamedTuple

from urlcodecs import Puzzle
from urlcodecs.geometry import DIRECTIONS, Cell


class Shot(NamedTuple):
    start: Cell
    cells: tuple[Cell, ...]
    """Those that it enters, in order."""


def possible_shots(puzzle: Puzzle, no_landing: Container[Cell]) -> list[Shot]:
    """Those that are part of some way from a ball to a hole, over no other ball or hole. Shortest first."""
    balls, cups = puzzle["number"], puzzle["cup"]
    lying: dict[int, set[Cell]] = defaultdict(set)
    for ball, length in balls.items():
        lying[length].add(ball)
    reached = []
    for length in range(max(puzzle.grid.size) - 1, 0, -1):
        for start in sorted(lying[length]):
            for direction in DIRECTIONS:
                cells = puzzle.grid.ray(start, direction)[:length]
                is_clear = balls.keys().isdisjoint(cells) and cups.keys().isdisjoint(cells[:-1])
                if len(cells) == length and is_clear and cells[-1] not in no_landing:
                    reached.append(Shot(start, cells))
                    if cells[-1] not in cups:
                        lying[length - 1].add(cells[-1])
    useful, playable = [], set()
    for shot in reversed(reached):
        if shot.cells[-1] in cups or (shot.cells[-1], len(shot.cells) - 1) in playable:
            useful.append(shot)
            playable.add((shot.start, len(shot.cells)))
    return useful
