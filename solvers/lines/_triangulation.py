"""Straight cuts between points on a board, and from them to the wall round it."""

from __future__ import annotations

from collections.abc import Collection
from itertools import combinations, product
from math import dist, gcd

from cspuz.limits import checkpoint
from urlcodecs.geometry import Cell, Grid

Cut = tuple[Cell, Cell]
"""Its two posts, in reading order."""


def cut_between(a: Cell, b: Cell) -> Cut:
    return (a, b) if a < b else (b, a)


def turn(a: Cell, b: Cell, c: Cell) -> int:
    """Twice the area of the triangle, and positive if it runs clockwise."""
    return (b[1] - a[1]) * (c[0] - a[0]) - (b[0] - a[0]) * (c[1] - a[1])


def king_steps(a: Cell, b: Cell) -> int:
    return max(abs(a[0] - b[0]), abs(a[1] - b[1]))


def on_the_way(a: Cell, via: Cell, b: Cell) -> bool:
    """Whether a king can stop there between the two, and lose no step."""
    return a != via != b and king_steps(a, via) + king_steps(via, b) == king_steps(a, b)


def _intersect(one: Cut, other: Cut) -> bool:
    (a, b), (c, d) = one, other
    return turn(a, b, c) * turn(a, b, d) < 0 and turn(c, d, a) * turn(c, d, b) < 0


class Triangulation:
    """Of the points and of posts in the wall, one step outside the board. Short cuts come first."""

    def __init__(self, grid: Grid, points: Collection[Cell]) -> None:
        self._rows, self._columns = (-1, grid.height), (-1, grid.width)
        self.posts = {*points, *product(self._rows, self._columns)}
        for y, x in points:
            for foot in (*product(self._rows, [x]), *product([y], self._columns)):
                if not any(on_the_way((y, x), via, foot) for via in points):
                    self.posts.add(foot)
        self.sides: list[Cut] = []
        self.chords: list[Cut] = []
        """The other cuts that run through no post."""
        for cut in sorted(
            filter(self._is_clear, combinations(sorted(self.posts), 2)), key=lambda c: dist(*c)
        ):
            checkpoint()
            crossed = any(_intersect(cut, side) for side in self.sides)
            (self.chords if crossed else self.sides).append(cut)
        self.apexes = self._find_apexes()
        """For each side, the third posts of its triangles: one along the wall, otherwise two."""

    def _is_clear(self, cut: Cut) -> bool:
        (y, x), (v, u) = cut
        parts = gcd(v - y, u - x)
        return self.posts.isdisjoint(
            (y + (v - y) // parts * i, x + (u - x) // parts * i) for i in range(1, parts)
        )

    def _find_apexes(self) -> dict[Cut, list[Cell]]:
        joined: dict[Cell, set[Cell]] = {post: set() for post in self.posts}
        for a, b in self.sides:
            joined[a].add(b)
            joined[b].add(a)
        apexes: dict[Cut, list[Cell]] = {side: [] for side in self.sides}
        for (a, b), hand in product(self.sides, (1, -1)):
            if areas := [(area, c) for c in joined[a] & joined[b] if (area := hand * turn(a, b, c)) > 0]:
                apexes[a, b].append(min(areas)[1])
        return apexes

    def is_wall(self, cut: Cut) -> bool:
        (y, x), (v, u) = cut
        return (y == v and y in self._rows) or (x == u and x in self._columns)

    def room(self, cut: Cut) -> int:
        """How often disjoint paths can cross it: a path that ends at a post cannot pass through that."""
        return 0 if self.is_wall(cut) else king_steps(*cut) - 1
