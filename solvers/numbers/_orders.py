"""Lines that hold each number once, narrowed by trying all their orders at once.

A set of orders of 1..size is a mask, with a bit for each in dictionary order.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache, reduce
from itertools import pairwise, permutations
from math import factorial
from operator import or_

from cspuz.clauses import Formula, Thresholds
from cspuz.vocabulary.numbers.filling import Contradiction, NumberRule, Options, PencilMarks, numbers_in
from urlcodecs.geometry import Cell


class Tuning(Thresholds):
    # A longer line has too many orders.
    listed_line = 8


def is_listed(cells: Sequence[Cell], highest: int) -> bool:
    return len(cells) == highest <= Tuning.listed_line


@cache
def orders_holding(size: int) -> list[dict[int, int]]:
    """By place and number, the orders that have it there."""
    if not size:
        return []
    block, numbers = factorial(size - 1), range(1, size + 1)
    first = {number: ((1 << block) - 1) << block * (number - 1) for number in numbers}
    later = [
        {n: sum(rest[n - (n > lead)] << block * (lead - 1) for lead in numbers if lead != n) for n in numbers}
        for rest in orders_holding(size - 1)
    ]
    return [first, *later]


@cache
def orders_pairing(size: int, allowed: Callable[[int, int], bool]) -> list[int]:
    """By place, the orders in which its number is allowed before the next."""
    pairs = [pair for pair in permutations(range(1, size + 1), 2) if allowed(*pair)]
    return [
        reduce(or_, [here[a] & there[b] for a, b in pairs], 0)
        for here, there in pairwise(orders_holding(size))
    ]


class InOrder(NumberRule):
    """The cells have one of these orders. It only narrows, so other rules must imply it."""

    def __init__(self, cells: Sequence[Cell], orders: int) -> None:
        self.cells = cells
        self._orders = orders
        self._holding = orders_holding(len(cells))
        self._seen = [(2 << len(cells)) - 2] * len(cells)
        self._is_new = True

    def narrow(self, marks: PencilMarks) -> Sequence[Cell]:
        orders, masks = self._orders, list(map(marks.__getitem__, self.cells))
        if masks == self._seen and not self._is_new:
            return ()
        for mask, seen, holding in zip(masks, self._seen, self._holding):
            if mask != seen:
                fitting = 0
                for number in numbers_in(mask):
                    fitting |= holding[number]
                orders &= fitting
        if not orders:
            raise Contradiction
        self._orders, self._seen, self._is_new, changed = orders, masks, False, []
        for place, (cell, mask, holding) in enumerate(zip(self.cells, masks, self._holding)):
            if mask & (mask - 1):
                for number in numbers_in(mask):
                    if not orders & holding[number]:
                        mask ^= 1 << number
                if mask != masks[place]:
                    marks[cell] = masks[place] = mask
                    changed.append(cell)
        return changed

    @property
    def is_settled(self) -> bool:
        """Whether the marks have been narrowed to just one of the orders."""
        return not (self._is_new or self._orders & (self._orders - 1))

    def encode(self, formula: Formula, options: Options) -> None:
        pass
