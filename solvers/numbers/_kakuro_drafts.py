"""Drafts for Kakuro: a pattern of short runs, and digits whose sums can be made in few ways."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import combinations, groupby
from math import log
from typing import TYPE_CHECKING

from urlcodecs.geometry import Cell, Grid
from urlcodecs.puzzle import Marks, Puzzle

if TYPE_CHECKING:
    from random import Random

_DIGITS = range(1, 10)
_WAYS = Counter((size, sum(digits)) for size in _DIGITS for digits in combinations(_DIGITS, size))
_LONG_RUN = 5
_SWEEPS = 4


def _runs(grid: Grid, holes: set[Cell]) -> list[list[Cell]]:
    return [list(run) for line in grid.lines for black, run in groupby(line, holes.__contains__) if not black]


def _pattern(grid: Grid, wanted: int, random: Random) -> set[Cell]:
    """Black cells, alike under a half turn, that leave the white ones connected and no run of one cell."""
    holes: set[Cell] = set()
    for _ in range(4 * len(grid.cells)):
        runs = _runs(grid, holes)
        longest = max(len(run) for run in runs)
        if longest <= _LONG_RUN or (len(holes) >= wanted and longest <= _LONG_RUN + 2):
            break
        more, fresh = set(holes), [random.choice(random.choices(runs, [len(run) ** 4 for run in runs])[0])]
        while fresh:
            more.update(fresh, [(grid.height - 1 - y, grid.width - 1 - x) for y, x in fresh])
            fresh = [run[0] for run in _runs(grid, more) if len(run) == 1]
        if len(more) <= len(holes) + 8 and len(grid.rooms((), more)) == 1:
            holes = more
    return holes


def _summed(
    puzzle: Puzzle, digits: Mapping[Cell, int], loose: Sequence[Cell], random: Random
) -> Puzzle | None:
    """With the sums of those digits, after the loose cells have been given new ones."""
    runs = _runs(puzzle.grid, set(puzzle["hole"]))
    filled = {cell: digit for cell, digit in digits.items() if cell not in loose}
    through = {cell: [run for run in runs if cell in run] for cell in loose}
    for sweep in range(_SWEEPS):
        for cell in through:
            others = [[filled[at] for at in run if at != cell and at in filled] for run in through[cell]]
            if not (free := [digit for digit in _DIGITS if all(digit not in run for run in others)]):
                return None
            doubts = [sum(log(_WAYS[len(run) + 1, sum(run) + digit]) for run in others) for digit in free]
            filled[cell] = random.choices(free, [(3 + 6 * sweep) ** -doubt for doubt in doubts])[0]
    sums: dict[str, dict[Cell, int]] = {"across": {}, "down": {}}
    for run in runs:
        (y, x), total = run[0], sum(map(filled.__getitem__, run))
        if len(run) > 1:
            is_across = run[1][0] == y
            sums["across" if is_across else "down"][(y, x - 1) if is_across else (y - 1, x)] = total
    return replace(puzzle, clues={"hole": puzzle["hole"], **sums})


def random_sums(blank: Puzzle, wanted: int, random: Random) -> Puzzle | None:
    holes = _pattern(blank.grid, wanted, random)
    white = [cell for cell in blank.board.cells if cell not in holes]
    return _summed(replace(blank, clues={"hole": dict.fromkeys(sorted(holes), True)}), {}, white, random)


def with_other_digits(puzzle: Puzzle, answer: Marks, spot: Cell, random: Random) -> Puzzle | None:
    near = [spot, *(cell for cell in puzzle.grid.around[spot] if random.random() < 0.5)]
    return _summed(puzzle, answer["number"], [cell for cell in near if cell not in puzzle["hole"]], random)
