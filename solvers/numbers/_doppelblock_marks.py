"""Doppelblock's pencil marks on a square board, sifted against the ways to lay out each line."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import combinations, product

from cspuz.clauses import indices
from cspuz.rules.line_counts import numbered_lines
from cspuz.vocabulary.clashes import survivors
from cspuz.vocabulary.numbers.filling import numbers_in
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell

_SHADED = 1
"""In a cell's marks, bit 0 is the shading and bit n the number n."""


@cache
def _number_sets(highest: int) -> dict[int, list[int]]:
    sets = defaultdict(list)
    for numbers in range(0, 2 << highest, 2):
        sets[sum(numbers_in(numbers))].append(numbers)
    return dict(sets)


def _layouts(side: int, total: int | None) -> Iterator[tuple[int, int, int, int]]:
    """Where the two shaded cells stand, and which marks are barred between them and beyond them."""
    if total is None:
        yield from ((i, j, _SHADED, _SHADED) for i, j in combinations(range(side), 2))
        return
    everything = (1 << side - 1) - 1
    for numbers in _number_sets(side - 2).get(total, ()):
        gap = numbers.bit_count() + 1
        yield from ((i, i + gap, everything ^ numbers, numbers | _SHADED) for i in range(side - gap))


@lru_cache(maxsize=256)
def _line_clashes(side: int, total: int | None, step: int) -> tuple[list[int], list[int]]:
    """For a line whose cells' marks start at bit 0, `step` apart: the marks that each layout bars.

    And for each mark of each cell in turn, the layouts that bar it.
    """
    kinds = side - 1
    bars, barred_by = [], [0] * (side * kinds)
    for number, (i, j, between, beyond) in enumerate(_layouts(side, total)):
        marks = [between if i < k < j else beyond for k in range(side)]
        marks[i] = marks[j] = (1 << kinds) - 1 ^ _SHADED
        bars.append(sum([own << k * step for k, own in enumerate(marks)]))
        for k, own in enumerate(marks):
            for n in numbers_in(own):
                barred_by[k * kinds + n] |= 1 << number
    return bars, barred_by


def pencil_marks(puzzle: Puzzle) -> tuple[dict[Cell, Sequence[int]], list[Cell]]:
    """What each cell may hold, with 0 for shaded, and the places outside whose sums that leaves open."""
    grid = puzzle.grid
    kinds = grid.width - 1
    block, start = (1 << kinds) - 1, {cell: number * kinds for cell, number in grid.index.items()}
    needs = [block << at for at in start.values()]
    clashes, alive = [need for need in needs for _ in range(kinds)], sum(needs)
    for cell, given in puzzle["number"].items():
        alive &= ~((block ^ 1 << given) << start[cell])
    layouts_of = {}
    for slot, line in numbered_lines(puzzle).items():
        starts, first = [start[cell] for cell in line], len(clashes)
        bars, barred_by = _line_clashes(len(line), puzzle["outside"].get(slot), starts[1] - starts[0])
        clashes += [marks << starts[0] for marks in bars]
        own = layouts_of[slot] = (1 << len(clashes)) - (1 << first)
        alive |= own
        shading = sum([_SHADED << at for at in starts])
        rivals = [0, *[shading << n for n in range(1, kinds)]]
        needs += [own, *rivals[1:]]
        for (at, n), layouts in zip(product(starts, range(kinds)), barred_by):
            clashes[at + n] |= rivals[n] | layouts << first
    alive = survivors(alive, needs, clashes)
    unsettled = [
        slot
        for slot in puzzle["outside"]
        if all(clashes[layout] & alive for layout in indices(alive & layouts_of[slot]))
    ]
    return {cell: numbers_in(alive >> at & block) for cell, at in start.items()}, unsettled
