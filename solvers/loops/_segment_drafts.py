"""A random loop of segments between vertices, from which a draft takes its points."""

from __future__ import annotations

from itertools import pairwise
from math import dist
from typing import TYPE_CHECKING

from solvers.loops._segment_geometry import cross, cross_askew, inner_vertices
from urlcodecs.geometry import Vertex
from urlcodecs.puzzle import Puzzle

if TYPE_CHECKING:
    from random import Random

_TRIES_A_POINT = 60
_LONGEST_SEGMENT = 6


def random_loop(blank: Puzzle, wanted: int, random: Random, *, crossing: bool) -> list[Vertex]:
    """Grows by bending one segment at a time. If `crossing`, early bends must cross, or few ever would."""
    vertices = blank.grid.vertices
    loop = [random.choice(vertices)]
    for _ in range(wanted):
        for attempt in range(_TRIES_A_POINT if len(loop) < wanted else 0):
            turn = random.randrange(len(loop))
            loop = loop[turn:] + loop[:turn]
            near = [vertex for vertex in vertices if 0 < dist(vertex, loop[0]) <= _LONGEST_SEGMENT]
            point = random.choice(near)
            if _can_add(loop, point, crossing, must_cross=crossing and attempt < _TRIES_A_POINT * 2 // 3):
                loop.append(point)
                break
    return loop


def _can_add(loop: list[Vertex], point: Vertex, may_cross: bool, must_cross: bool) -> bool:
    kept, new = list(pairwise(loop)), [(loop[-1], point), (point, loop[0])]
    points, clash = {*loop, point}, cross_askew if may_cross else cross
    return (
        point not in loop
        and (not must_cross or any(cross(one, other) for one in new for other in kept))
        and not any(clash(one, other) for one in new for other in kept)
        and all(points.isdisjoint(inner_vertices(segment)) for segment in (*new, *kept))
    )
