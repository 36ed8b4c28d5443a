"""Clauses that rule out at once every stray group of cells that has no hole and no thick part."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import combinations, compress, count, product, repeat
from operator import neg

from cspuz.engine.formula import FALSE, TRUE, Formula
from cspuz.engine.lattice.cell_sets import Lattice, flags, indices

FIRST_ANCHORS = 4


class Slopes:
    """Each link of the lattice slopes one way, and never down from a true cell to a false one.

    Distance from the roots gives connected cells such slopes, with a way down from each and no cycle. A stray
    group must instead close a cycle to give all its cells a way down.
    """

    def __init__(self, formula: Formula, lattice: Lattice, roots: int = 0) -> None:
        """A link to a root slopes towards it, and needs no variable. Without `roots`, use `anchor`."""
        self.formula, self._lattice = formula, lattice
        table, certain = lattice.literals, lattice.certain
        self._free = free = lattice.possible & ~roots
        self._negated = negated = list(map(neg, table))
        self._along: dict[int, tuple[list[int], list[int]]] = {}
        """By shift and by a link's first point: whether it slopes forwards, and whether backwards."""
        self._ways_down: list[list[int]] = []
        self._anchors = 0
        self._no_anchor = TRUE
        self._eddies_forbidden = False
        for shift in lattice.shifts:
            links = free & free >> shift
            forth, back = table[shift:] + [FALSE] * shift, [FALSE] * shift + table
            for index, slope in zip(compress(count(), flags(links)), formula.news(links.bit_count())):
                forth[index], back[index + shift] = slope, -slope
            self._along[shift] = forth, back[shift:]
            self._ways_down += forth, back
            formula.clauses += compress(
                zip(back[shift:], negated, table[shift:]), flags(links & ~certain >> shift)
            )
            formula.clauses += compress(zip(forth, negated[shift:], table), flags(links & ~certain))

    def drain(self) -> None:
        """Every true cell but the roots and the anchors has a way down, once there is a true one of those."""
        clauses = zip(self._negated, repeat(self._no_anchor if self._anchors else FALSE), *self._ways_down)
        self.formula.clauses += compress(clauses, flags(self._free & ~self._anchors))

    def never_fork(self) -> None:
        """Where the true cells form a tree and the roots are connected, none has two ways down."""
        lattice = self._lattice
        exits = [
            (list(map(neg, ways)), lattice.possible >> step if step > 0 else lattice.possible << -step)
            for ways, step in zip(self._ways_down, lattice.steps)
        ]
        for (one, first), (other, second) in combinations(exits, 2):
            self.formula.clauses += compress(
                zip(self._negated, one, other), flags(self._free & first & second)
            )

    def anchor(self, live: int, favourites: Iterable[int]) -> None:
        """Where there are no roots, the first true anchor serves as one. Add anchors if none is `live`."""
        if live & self._anchors:
            return
        formula = self.formula
        # Doubling their number keeps these calls few.
        wanted = 2 * self._anchors.bit_count() + FIRST_ANCHORS
        for cells in favourites:
            for index in indices(cells & ~self._anchors)[::-1][: wanted - self._anchors.bit_count()]:
                absent = self._negated[index]
                formula.clauses.append((absent, self._no_anchor, *[ways[index] for ways in self._ways_down]))
                self._no_anchor = formula.all_of((self._no_anchor, absent))
                self._anchors |= 1 << index
        self.drain()

    def forbid_eddies(self, strays: int) -> None:
        """Once stray cells fill a square or a triangle of the lattice, forbid cycles round all of those."""
        if self._eddies_forbidden:
            return
        shifts, free = self._lattice.shifts, self._free
        # A face has two routes from its first corner to its last, each a list of (start, shift).
        faces = [([(0, a), (a, b)], [(0, a + b)]) for a, b in product(shifts, repeat=2) if a + b in shifts]
        if not faces:
            a, b = shifts
            faces = [([(0, a), (a, b)], [(0, b), (b, a)])]
        if not any(_filled(strays & free, one + other) for one, other in faces):
            return
        self._eddies_forbidden = True
        for (one, other), way in product(faces, (0, 1)):
            columns = [self._along[shift][way][start:] for start, shift in one]
            columns += [self._along[shift][1 - way][start:] for start, shift in other]
            self.formula.clauses += compress(zip(*columns), flags(_filled(free, one + other)))


def _filled(cells: int, links: list[tuple[int, int]]) -> int:
    """The origins at which all these links end on the cells."""
    origins = cells
    for start, shift in links:
        origins &= cells >> start + shift
    return origins
