"""Kouchoku drafts: a random loop gets letters, and then points are moved or relettered."""

from __future__ import annotations

from dataclasses import replace
from math import dist
from string import ascii_uppercase
from typing import TYPE_CHECKING

from solvers.loops._segment_drafts import random_loop
from urlcodecs.formats.kouchoku import BLACK
from urlcodecs.geometry import Cell
from urlcodecs.puzzle import Marks, Puzzle

if TYPE_CHECKING:
    from random import Random


def lettered_loop(blank: Puzzle, wanted: int, random: Random) -> Puzzle | None:
    loop = random_loop(blank, max(wanted, 4), random, crossing=True)
    clues = dict.fromkeys(loop, BLACK)
    start, shortest = 1, max(2, len(loop) // len(ascii_uppercase))
    for letter in ascii_uppercase:
        if start < len(loop) - 1:
            end = start + random.randint(shortest, shortest + 1)
            clues.update(dict.fromkeys(loop[start:end], letter))
            start = end + 1
    return replace(blank, clues={"point": clues}) if len(loop) > 2 else None


def with_point_changed(puzzle: Puzzle, forced: Marks, spot: Cell, random: Random) -> Puzzle | None:
    clues = dict(puzzle["point"])
    near = [vertex for vertex in puzzle.grid.vertices if dist(vertex, (spot[0] + 0.5, spot[1] + 0.5)) < 2]
    taken, free = [at for at in near if at in clues], [at for at in near if at not in clues]
    if not taken:
        return None
    point, roll = random.choice(taken), random.random()
    if free and roll < 0.7:
        clues[random.choice(free)] = clues.pop(point)
    else:
        clues[point] = clues[random.choice(sorted(clues))]
    return replace(puzzle, clues={"point": clues})
