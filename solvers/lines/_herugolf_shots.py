"""The shots that Herugolf's balls could make."""

from collections import defaultdict
from collections.abc import Container
from typing import NamedTuple

from urlcodecs import Puzzle
from urlcodecs.geometry import Cell


class Shot(NamedTuple):
    start: Cell
    cells: tuple[Cell, ...]
    """Those that it enters, in order."""


def possible_shots(puzzle: Puzzle, no_landing: Container[Cell]) -> list[Shot]:
    """Those that are part of some way from a ball to a hole, over no other ball or hole. Shortest first."""
    balls, cups = puzzle["number"], puzzle["cup"]
    obstacles, rows, columns = {*balls, *cups}, puzzle.grid.rows, puzzle.grid.columns
    lying: dict[int, set[Cell]] = defaultdict(set)
    for ball, length in balls.items():
        lying[length].add(ball)
    reached = []
    for length in range(max(puzzle.grid.size) - 1, 0, -1):
        for start in sorted(lying[length]):
            (y, x), row, column = start, rows[start[0]], columns[start[1]]
            for cells in (
                column[y - length : y][::-1] if y >= length else (),
                column[y + 1 : y + 1 + length],
                row[x - length : x][::-1] if x >= length else (),
                row[x + 1 : x + 1 + length],
            ):
                if len(cells) < length or (end := cells[-1]) in no_landing or end in balls:
                    continue
                if (length > 1 or end in cups) and obstacles.isdisjoint(cells[:-1]):
                    reached.append((start, cells))
                    if end not in cups:
                        lying[length - 1].add(end)
    useful, playable = [], set()
    for start, cells in reversed(reached):
        if cells[-1] in cups or (cells[-1], len(cells) - 1) in playable:
            useful.append(Shot(start, cells))
            playable.add((start, len(cells)))
    return useful
