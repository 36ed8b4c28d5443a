"""Kouchoku drafts: a random loop gets letters, and then points are moved or relettered."""

from __future__ import annotations

from dataclasses import replace
from itertools import pairwise
from math import dist
from string import ascii_uppercase
from typing import TYPE_CHECKING

from solvers.lines._segment_geometry import cross, cross_askew, inner_vertices
from urlcodecs.formats.kouchoku import BLACK
from urlcodecs.geometry import Cell, Vertex
from urlcodecs.puzzle import Marks, Puzzle

if TYPE_CHECKING:
    from random import Random

_TRIES_A_POINT = 60
_LONGEST_SEGMENT = 6


def lettered_loop(blank: Puzzle, wanted: int, random: Random) -> Puzzle | None:
    loop = _random_loop(blank, max(wanted, 4), random)
    clues = dict.fromkeys(loop, BLACK)
    start, shortest = 1, max(2, len(loop) // len(ascii_uppercase))
    for letter in ascii_uppercase:
        if start < len(loop) - 1:
            end = start + random.randint(shortest, shortest + 1)
            clues.update(dict.fromkeys(loop[start:end], letter))
            start = end + 1
    return replace(blank, clues={"point": clues}) if len(loop) > 2 else None


def _random_loop(blank: Puzzle, wanted: int, random: Random) -> list[Vertex]:
    """Grows by bending one segment at a time. Early bends must cross the loop, or few ever would."""
    vertices = blank.grid.vertices
    loop = [random.choice(vertices)]
    for _ in range(wanted):
        for attempt in range(_TRIES_A_POINT if len(loop) < wanted else 0):
            turn = random.randrange(len(loop))
            loop = loop[turn:] + loop[:turn]
            near = [vertex for vertex in vertices if 0 < dist(vertex, loop[0]) <= _LONGEST_SEGMENT]
            point = random.choice(near)
            if _can_add(loop, point, crossing=attempt < _TRIES_A_POINT * 2 // 3):
                loop.append(point)
                break
    return loop


def _can_add(loop: list[Vertex], point: Vertex, crossing: bool) -> bool:
    kept, new = list(pairwise(loop)), [(loop[-1], point), (point, loop[0])]
    points = {*loop, point}
    return (
        point not in loop
        and (not crossing or any(cross(one, other) for one in new for other in kept))
        and not any(cross_askew(one, other) for one in new for other in kept)
        and all(points.isdisjoint(inner_vertices(segment)) for segment in (*new, *kept))
    )


def with_point_changed(puzzle: Puzzle, forced: Marks, spot: Cell, random: Random) -> Puzzle | None:
    clues = dict(puzzle["point"])
    near = [vertex for vertex in puzzle.grid.vertices if dist(vertex, (spot[0] + 0.5, spot[1] + 0.5)) < 2]
    taken, free = [at for at in near if at in clues], [at for at in near if at not in clues]
    point, roll = random.choice(taken), random.random()
    if free and roll < 0.7:
        clues[random.choice(free)] = clues.pop(point)
    else:
        clues[point] = clues[random.choice(sorted(clues))]
    return replace(puzzle, clues={"point": clues})
