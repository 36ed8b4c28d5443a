"""How many buildings are seen from the ends of a line."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from math import factorial

from cspuz.clauses import FALSE, TRUE, Formula, Thresholds
from cspuz.vocabulary.numbers.filling import Contradiction, NumberRule, Options, PencilMarks, numbers_in
from urlcodecs.geometry import Cell


class Tuning(Thresholds):
    # A skyline of up to this many buildings is narrowed by trying all their orders at once.
    listed_skyline = 8


@cache
def _orders_holding(size: int) -> list[dict[int, int]]:
    """By place and height, the orders of 1..size that have it there: a bit each, in dictionary order."""
    if not size:
        return []
    block, heights = factorial(size - 1), range(1, size + 1)
    first = {height: ((1 << block) - 1) << block * (height - 1) for height in heights}
    later = [
        {h: sum(rest[h - (h > lead)] << block * (lead - 1) for lead in heights if lead != h) for h in heights}
        for rest in _orders_holding(size - 1)
    ]
    return [first, *later]


@cache
def _orders_showing(size: int, backwards: bool) -> dict[int, int]:
    """The orders in which each count of buildings is seen."""
    states = {(0, 0): (1 << factorial(size)) - 1}
    for holding in _orders_holding(size)[:: -1 if backwards else 1]:
        following: dict[tuple[int, int], int] = defaultdict(int)
        for (tallest, seen), orders in states.items():
            for height, fitting in holding.items():
                following[max(tallest, height), seen + (height > tallest)] |= orders & fitting
        states = following
    return {seen: orders for (tallest, seen), orders in states.items() if tallest == size}


def seen_buildings(formula: Formula, line: list[dict[int, int]], highest: int) -> list[int]:
    """For each building, whether it is seen."""
    reached = [FALSE] * (highest + 2)  # By height: whether a building so far is at least that high.
    seen = []
    for heights in line:
        low, high = min(heights), max(heights)
        if reached[high] == TRUE:
            continue
        visible = TRUE if reached[low] == FALSE else formula.new()
        seen.append(visible)
        for height, literal in heights.items():
            hidden = reached[height]
            formula.clauses += ((-literal, -hidden, -visible), (-literal, hidden, visible))
        reached[: low + 1] = [TRUE] * (low + 1)
        for height in range(high, low, -1):
            if reached[height] != TRUE:
                causes = reached[height], heights.get(height, FALSE), reached[height + 1]
                reached[height] = formula.any_of(causes)
    return seen


class Skyline(NumberRule):
    """`front` cells are higher than all before them, and `back` than all after them; None is any count.

    The heights, from 1 to `highest`, must be `Different` too.
    """

    def __init__(self, cells: Sequence[Cell], highest: int, front: int | None, back: int | None) -> None:
        self.cells = cells
        self._highest = highest
        self._views = [(count, end) for count, end in ((front, False), (back, True)) if count is not None]
        self._settled = False

    def narrow(self, marks: PencilMarks) -> Sequence[Cell]:
        if self._settled or not self._views:
            return ()
        before = [marks[cell] for cell in self.cells]
        if len(self.cells) == self._highest <= Tuning.listed_skyline:
            self._keep_fitting_orders(marks)
        else:
            for count, backwards in self._views:
                for place, cell in enumerate(self.cells[::-1] if backwards else self.cells):
                    marks[cell] &= (2 << max(self._highest - count + 1 + place, 0)) - 1
        return [cell for cell, mask in zip(self.cells, before) if marks[cell] != mask]

    def _keep_fitting_orders(self, marks: PencilMarks) -> None:
        size, orders = self._highest, -1
        for count, backwards in self._views:
            orders &= _orders_showing(size, backwards).get(count, 0)
        places = list(zip(self.cells, _orders_holding(size)))
        for cell, holding in places:
            fitting = 0
            for height in numbers_in(marks[cell]):
                fitting |= holding[height]
            orders &= fitting
        if not orders:
            raise Contradiction
        for cell, holding in places:
            marks[cell] = sum([1 << height for height in numbers_in(marks[cell]) if orders & holding[height]])
        self._settled = not orders & (orders - 1)

    def encode(self, formula: Formula, options: Options) -> None:
        if not self._settled:
            line = [options[cell] for cell in self.cells]
            for count, backwards in self._views:
                formula.exactly(
                    seen_buildings(formula, line[::-1] if backwards else line, self._highest), count
                )
