"""Herugolf drafts: random paths, with water wherever no ball lands. `generate` drains what is needless."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from solvers.lines._herugolf_paths import Path, drawn_paths, landings
from urlcodecs.geometry import DIRECTIONS, Cell, Grid
from urlcodecs.puzzle import Marks, Puzzle

if TYPE_CHECKING:
    from random import Random

_LONGEST_SHOT = 5
_TRIES_A_CELL = 4


def random_course(blank: Puzzle, wanted: int, random: Random) -> Puzzle | None:
    return _course(blank, [], wanted, random)


def with_open_paths_redrawn(puzzle: Puzzle, forced: Marks, spot: Cell, random: Random) -> Puzzle | None:
    settled = [path for path in drawn_paths(puzzle, forced) if path[1][-1] in puzzle["cup"]]
    return _course(puzzle, settled, len(puzzle["number"]), random)


def _course(puzzle: Puzzle, paths: list[Path], wanted: int, random: Random) -> Puzzle | None:
    grid = puzzle.grid
    free = set(grid.cells).difference(*[cells for _, cells in paths])
    longest, tries = min(_LONGEST_SHOT, max(grid.size) - 1), _TRIES_A_CELL * len(grid.cells)
    for attempt in range(tries if longest else 0):
        # Long paths come first, while there is room for them.
        number = max(longest - attempt * longest // tries - random.randrange(2), min(2, longest))
        start = random.choice(grid.cells)
        if (
            len(paths) < wanted
            and start in free
            and (cells := _random_path(grid, free, start, number, random))
        ):
            paths.append((number, cells))
            free.difference_update(cells)
    dry = {cells[step] for number, cells in paths for step in (0, *landings(number, len(cells)))}
    clues: Marks = {
        "number": {cells[0]: number for number, cells in paths},
        "cup": {cells[-1]: True for _, cells in paths},
        "water": {cell: True for cell in grid.cells if cell not in dry},
    }
    return replace(puzzle, clues=clues) if paths else None


def _random_path(grid: Grid, free: set[Cell], start: Cell, number: int, random: Random) -> list[Cell] | None:
    """Of two shots or more, if the number allows."""
    cells = [start]
    for length in range(number, 0, -1):
        rays = [grid.ray(cells[-1], direction)[:length] for direction in DIRECTIONS]
        shots = [ray for ray in rays if len(ray) == length and free.issuperset(ray) and not {*ray} & {*cells}]
        may_stop = length < number - 1
        if not shots or (may_stop and random.random() < 0.3):
            return cells if may_stop else None
        cells += random.choice(shots)
    return cells
