"""Araf's regions, each owned by the higher of its two clues, whose number bounds its reach and its size.

Layers of distance join a region to its home. They tie the length of a way to the size, which cuts cannot.
"""

from __future__ import annotations

from collections import defaultdict
from itertools import pairwise

from cspuz.clauses import FALSE, TRUE, Thresholds
from cspuz.genre import Model
from cspuz.rules.regions import REGIONS
from cspuz.vocabulary.connectivity import reach
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.regions.territories import same_owner_unless
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.geometry import Cell

Steps = dict[Cell, int]


class Tuning(Thresholds):
    # While a region's largest size times the cells in its reach is at most this, it gets layers of distance.
    layered_region_work = 20_000


def _steps_between_clues(puzzle: Puzzle, start: Cell, most: int) -> Steps:
    """By paths of up to `most` steps that may end at another clue, but pass none. The nearest come first."""
    steps, queue, neighbors, clues = {start: 0}, [start], puzzle.grid.neighbors, puzzle["number"]
    for cell in queue:
        if (further := steps[cell] + 1) > most:
            break
        for other in neighbors[cell]:
            if other not in steps:
                steps[other] = further
                if other not in clues:
                    queue.append(other)
    return steps


def _least_sizes(puzzle: Puzzle, a: Cell, b: Cell, steps: dict[Cell, Steps], most: int) -> dict[Cell, int]:
    """A lower bound, if it is at most `most`, on the size of a region that holds a cell and these clues."""
    from_a, from_b, gap, clues = steps[a], steps[b], steps[a][b], puzzle["number"]
    sizes = {a: gap + 1}
    for cell in sorted((from_a.keys() | from_b.keys()) - clues.keys()):
        one, other = from_a.get(cell, 2 * most), from_b.get(cell, 2 * most)
        # A tree is at least half as long as a tour of its ends.
        tour = gap + (one + other if abs(one - other) <= gap else 2 * min(one, other) + gap)
        if (size := (tour + 1) // 2 + 1) <= most:
            sizes[cell] = size
    return sizes


def pair_clues(m: Model, puzzle: Puzzle) -> None:
    grid, formula, division = puzzle.grid, m.formula, m.view(REGIONS)
    ranks = {cell: -1 if clue == UNKNOWN else clue for cell, clue in puzzle["number"].items()}
    order = sorted(ranks, key=lambda cell: (ranks[cell], cell))
    # What is left for one region if all the others are as small as the lowest clues allow.
    room = len(grid.cells) - sum(max(ranks[cell] + 1, 2) for cell in order[: len(order) // 2 - 1])
    if not order or len(order) % 2:
        m.ensure(False)
        return
    largest = room if ranks[order[0]] < 0 else min(ranks[order[-1]] - 1, room)
    steps = {cell: _steps_between_clues(puzzle, cell, largest) for cell in order}
    owners: dict[Cell, dict[Cell, int]] = {cell: {} for cell in grid.cells}
    growth: list[int] = []
    for index, home in enumerate(order):
        limits = {
            other: room if ranks[other] < 0 else min(ranks[home] - 1, room)
            for other in order[:index]
            if other in steps[home]
        }
        limits = {
            other: most for other, most in limits.items() if max(steps[home][other], ranks[other]) < most
        }
        if limits:
            region = _Region(m, puzzle, home, limits, steps)
            growth += region.growth
            for cell, literal in region.owned.items():
                owners[cell][home] = literal
    formula.exactly(growth, len(grid.cells) - len(order))
    for own in owners.values():
        formula.exactly(list(own.values()), 1)
    for (a, b), wall in division.wall.literals.items():
        same_owner_unless(formula, wall, owners[a], owners[b])
    division.no_loose_ends()
    division.point_to_roots({division.spot[cell]: [own.get(cell, FALSE)] for cell, own in owners.items()})


class _Region:
    """The region of `home`, if that is its higher clue. `limits` has its largest size with each partner."""

    def __init__(
        self, m: Model, puzzle: Puzzle, home: Cell, limits: dict[Cell, int], steps: dict[Cell, Steps]
    ) -> None:
        self._formula = formula = m.formula
        partners = dict(zip(limits, formula.news(len(limits))))
        enabled_by: defaultdict[Cell, list[int]] = defaultdict(list)
        least: dict[Cell, int] = {}
        for other, paired in partners.items():
            for cell, size in _least_sizes(puzzle, home, other, steps, limits[other]).items():
                enabled_by[cell].append(paired)
                if least.setdefault(cell, size) > size:
                    least[cell] = size
        self.owned = owned = {**dict(zip(enabled_by, formula.news(len(enabled_by)))), **partners}
        formula.exactly([*partners.values(), -owned[home]], 1)
        formula.clauses += [(-owned[cell], *pairs) for cell, pairs in enabled_by.items()]

        rest = [owned[cell] for cell in enabled_by if cell != home]
        self.growth = growth = list(formula.news(min(max(limits.values()) - 2, len(rest))))
        """The count of its cells without a clue, in unary."""
        formula.clauses += [(smaller, -larger) for smaller, larger in pairwise([owned[home], *growth])]
        formula.exactly([*rest, *[-literal for literal in growth]], len(growth))
        formula.clauses += [(-owned[cell], self._reaches(size)) for cell, size in least.items()]
        high = puzzle["number"][home]
        for other, paired in partners.items():
            low = puzzle["number"][other]
            formula.clauses.append((-paired, self._reaches(steps[home][other] + 1)))
            if low != UNKNOWN:
                formula.clauses += ((-paired, self._reaches(low + 1)), (-paired, -self._reaches(high)))
            elif high != UNKNOWN:
                formula.clauses.append((-paired, -self._reaches(high), self._reaches(high + 1)))

        if len(growth) * len(owned) <= Tuning.layered_region_work:
            self._join_by_layers(puzzle, home)
        else:
            reach(BoolLayer(m, puzzle.grid, owned), [home])

    def _reaches(self, size: int) -> int:
        """Whether it has at least so many cells, given that it exists."""
        return TRUE if size <= 2 else self.growth[size - 3] if size - 3 < len(self.growth) else FALSE

    def _join_by_layers(self, puzzle: Puzzle, home: Cell) -> None:
        """A cell within k steps has a neighbour within k - 1. All ways to a cell have one parity."""
        formula, owned, neighbors = self._formula, self.owned, puzzle.grid.neighbors
        longest, layer, joined = len(self.growth) + 1, {home: owned[home]}, {home}
        for step in range(1, longest + 1):
            ways = defaultdict(list)
            for cell, literal in layer.items():
                for other in neighbors[cell]:
                    if other in owned and other != home:
                        ways[other].append(literal)
            if step >= longest - 1:
                layer = {cell: owned[cell] for cell in ways}
                joined.update(layer)
            else:
                layer = dict(zip(ways, formula.news(len(ways))))
                formula.clauses += [(-near, owned[cell]) for cell, near in layer.items()]
            formula.clauses += [(-near, *ways[cell]) for cell, near in layer.items()]
            if step % 2 == 0:
                layer[home] = owned[home]
        formula.clauses += [(-literal,) for cell, literal in owned.items() if cell not in joined]
