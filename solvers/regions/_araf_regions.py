"""Araf's regions, each owned by the higher of its two clues, whose number bounds its reach and its size."""

from __future__ import annotations

import os
from collections import defaultdict
from math import inf

from cspuz.clauses import FALSE, Hunch
from cspuz.genre import Model
from cspuz.rules.regions import REGIONS
from cspuz.vocabulary.connectivity import reach
from cspuz.vocabulary.layers import BoolLayer
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.geometry import Cell

X = os.environ.get("X", "h")
SIZES = []
Steps = dict[Cell, int]


def _steps_from(puzzle: Puzzle, start: Cell) -> Steps:
    """By paths that may end at another clue, but pass none."""
    steps, queue = {start: 0}, [start]
    for cell in queue:
        for other in puzzle.grid.neighbors[cell]:
            if other not in steps:
                steps[other] = steps[cell] + 1
                if other not in puzzle["number"]:
                    queue.append(other)
    return steps


def _least_sizes(puzzle: Puzzle, a: Cell, b: Cell, steps: dict[Cell, Steps]) -> dict[Cell, int]:
    """For each cell, a lower bound on the size of a region that holds it and these two clues."""
    from_a, from_b, gap = steps[a], steps[b], steps[a][b]
    sizes = {a: gap + 1, b: gap + 1}
    for cell in sorted((from_a.keys() | from_b.keys()) - puzzle["number"].keys()):
        one, other = from_a.get(cell, inf), from_b.get(cell, inf)
        # A tree is at least half as long as a tour of its ends.
        tour = min(one, other + gap) + min(other, one + gap) + gap
        sizes[cell] = (int(tour) + 1) // 2 + 1
    return sizes


def pair_clues(m: Model, puzzle: Puzzle) -> None:
    grid, clues, formula = puzzle.grid, puzzle["number"], m.formula
    if not clues or len(clues) % 2:
        m.ensure(False)
        return
    order = sorted(clues, key=lambda cell: (-1 if clues[cell] == UNKNOWN else clues[cell], cell))
    steps = {cell: _steps_from(puzzle, cell) for cell in clues}
    owners: defaultdict[Cell, dict[Cell, int]] = defaultdict(dict)
    direct = formula.new()
    for index, home in enumerate(order):
        for cell, literal in _territory(m, puzzle, home, order[:index], steps, direct).items():
            owners[cell][home] = literal
    for cell in grid.cells:
        formula.exactly(list(owners[cell].values()), 1)
    for (a, b), wall in m.view(REGIONS).wall.literals.items():
        for home in sorted(owners[a].keys() | owners[b].keys()):
            one, other = owners[a].get(home, FALSE), owners[b].get(home, FALSE)
            formula.clauses += ((-wall, -one, -other), (wall, -one, other), (wall, one, -other))
    if "h" in X:
        formula.hunches.append(Hunch(direct))
    if "s" in X:
        m.ensure(sum(SIZES) == len(grid.cells))
    SIZES.clear()


def _territory(
    m: Model, puzzle: Puzzle, home: Cell, lower: list[Cell], steps: dict[Cell, Steps], direct: int
) -> dict[Cell, int]:
    """The literal that the home owns each cell in its reach. Under `direct`, by a path with no detour."""
    clues, formula, high = puzzle["number"], m.formula, puzzle["number"][home]
    room = len(puzzle.grid.cells) - len(clues) + 2
    partners: dict[Cell, int] = {}
    enabled_by: defaultdict[Cell, list[int]] = defaultdict(list)
    for other in filter(steps[home].__contains__, lower):
        largest = room if clues[other] == UNKNOWN else min(high - 1, room)
        if steps[home][other] < largest and (clues[other] == UNKNOWN or clues[other] < largest):
            partners[other] = formula.new()
            for cell, size in _least_sizes(puzzle, home, other, steps).items():
                if size <= largest and cell != other:
                    enabled_by[cell].append(partners[other])
    if not partners:
        return {}
    owned = {**dict(zip(enabled_by, formula.news(len(enabled_by)))), **partners}
    formula.exactly([*partners.values(), -owned[home]], 1)
    formula.clauses += [(-owned[cell], *pairs) for cell, pairs in enabled_by.items()]
    _bound_size(m, puzzle, home, partners, owned)
    neighbors = puzzle.grid.neighbors
    rank, queue = {home: 0}, [home]
    for cell in queue:
        for other in neighbors[cell]:
            if other in owned and other not in rank:
                rank[other] = rank[cell] + 1
                queue.append(other)
    for cell in sorted(owned.keys() - {home}):
        near = [other for other in neighbors[cell] if other in rank]
        formula.clauses.append((-owned[cell], *[owned[other] for other in near]))
        formula.clauses.append((-direct, -owned[cell], *[owned[c] for c in near if rank[c] < rank[cell]]))
    reach(BoolLayer(m, puzzle.grid, owned), [home])
    return owned


def _bound_size(
    m: Model, puzzle: Puzzle, home: Cell, partners: dict[Cell, int], owned: dict[Cell, int]
) -> None:
    clues, formula = puzzle["number"], m.formula
    if (high := clues[home]) == UNKNOWN:
        return
    if "u" in X:
        from cspuz.constraints import count_true

        size = m.int_var(0, min(high - 1, len(owned)))
        SIZES.append(size)
        m.ensure(count_true(BoolLayer(m, puzzle.grid, owned).at(owned)) == size)
        for other, paired in partners.items():
            formula.clauses.append((-paired, m.literal(size > clues[other])))
        return
    rest = [literal for cell, literal in owned.items() if cell not in clues]
    by_number = defaultdict(list)
    for other, paired in partners.items():
        by_number[clues[other]].append(paired)
    hidden = by_number.pop(UNKNOWN, [])
    formula.at_most(rest, high - 3, (-owned[home], *hidden) if hidden or high < 3 else ())
    for low, pairs in by_number.items():
        formula.at_least(rest, low - 1, (-formula.any_of(pairs),))
    if hidden:
        smaller, unless = formula.new(), -formula.any_of(hidden)
        formula.at_most(rest, high - 3, (unless, -smaller))
        formula.at_least(rest, high - 1, (unless, smaller))
