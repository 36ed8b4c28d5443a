"""Plain geometry of Taj Mahal's squares: which of them fit, which are drawn, and how they meet."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from itertools import pairwise, product
from typing import NamedTuple

from cspuz.genre import puzzle_fact
from solvers.loops._segment_geometry import cross
from urlcodecs import Puzzle
from urlcodecs.formats.tajmahal import Point, Side, corners_round, sides_between
from urlcodecs.geometry import Vertex
from urlcodecs.puzzle import Marks


class Square(NamedTuple):
    centre: Point
    corners: list[Vertex]
    sides: list[Side]


def square_at(centre: Point, corner: Vertex) -> Square:
    corners = corners_round(centre, corner)
    return Square(centre, corners, sides_between(corners))


def _holds(square: Square, point: Point) -> bool:
    """Whether a point, in doubled coordinates, lies in the square or on its outline."""
    ring = [(2 * y - point[0], 2 * x - point[1]) for y, x in square.corners]
    turns = [ay * bx - ax * by for (ay, ax), (by, bx) in pairwise(ring + ring[:1])]
    return min(turns) >= 0 or max(turns) <= 0


@puzzle_fact
def squares(puzzle: Puzzle) -> dict[Point, list[Square]]:
    """For each circle, the squares round it that fit on the board and keep clear of the other circles."""
    (height, width), found = puzzle.grid.size, {}
    for y, x in sorted(puzzle["number"]):
        apart = {(row, column): (row - y) ** 2 + (column - x) ** 2 for row, column in puzzle["number"]}
        others = sorted(apart, key=apart.__getitem__)[1:]
        # A square holds the disc of half the squared radius of its corners.
        most, reach = (
            2 * apart[others[0]] if others else 8 * height * width,
            min(y, x, 2 * height - y, 2 * width - x),
        )
        offsets = product(range(y % 2, reach + 1, 2), range(2 - x % 2, reach + 1, 2))
        fitting = [
            square_at((y, x), ((y + dy) // 2, (x + dx) // 2)) for dy, dx in offsets if dy**2 + dx**2 < most
        ]
        near = [other for other in others if apart[other] < most]
        found[y, x] = [square for square in fitting if not any(_holds(square, other) for other in near)]
    return found


def drawn_squares(puzzle: Puzzle, marks: Marks) -> list[Square]:
    return [one for own in squares(puzzle).values() for one in own if all(map(marks["line"].get, one.sides))]


def clash(one: Square, other: Square) -> bool:
    shared = set(one.corners).intersection(other.corners)
    return (
        len(shared) > 1
        or any(cross(*sides) for sides in product(one.sides, other.sides))
        or any(
            _holds(square, (2 * y, 2 * x))
            for square, rest in ((one, other), (other, one))
            for y, x in set(rest.corners) - shared
        )
    )


def are_near(one: Square, other: Square) -> bool:
    return all(min(a) <= max(b) and min(b) <= max(a) for a, b in zip(zip(*one.corners), zip(*other.corners)))


def touching(drawn: Iterable[Square]) -> dict[Point, set[Point]]:
    at_corner, found = defaultdict(set), defaultdict[Point, set[Point]](set)
    for square in drawn:
        for corner in square.corners:
            at_corner[corner].add(square.centre)
    for centres in at_corner.values():
        for centre in centres:
            found[centre] |= centres - {centre}
    return dict(found)
