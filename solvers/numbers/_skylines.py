"""How many buildings are seen from the ends of a line."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from math import factorial

from cspuz.clauses import FALSE, TRUE, Formula
from cspuz.vocabulary.numbers.filling import NumberRule, Options, PencilMarks
from solvers.numbers._orders import InOrder, is_listed, orders_holding
from urlcodecs.geometry import Cell


@cache
def _orders_showing(size: int, backwards: bool) -> dict[int, int]:
    """The orders in which each count of buildings is seen."""
    states = {(0, 0): (1 << factorial(size)) - 1}
    for holding in orders_holding(size)[:: -1 if backwards else 1]:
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
        self._listed = None
        if self._views and is_listed(cells, highest):
            orders = [_orders_showing(highest, end).get(count, 0) for count, end in self._views]
            self._listed = InOrder(cells, orders[0] & orders[-1])

    def narrow(self, marks: PencilMarks) -> Sequence[Cell]:
        if self._listed:
            return self._listed.narrow(marks)
        before = [marks[cell] for cell in self.cells]
        for count, backwards in self._views:
            for place, cell in enumerate(self.cells[::-1] if backwards else self.cells):
                marks[cell] &= (2 << max(self._highest - count + 1 + place, 0)) - 1
        return [cell for cell, mask in zip(self.cells, before) if marks[cell] != mask]

    def encode(self, formula: Formula, options: Options) -> None:
        if not (self._listed and self._listed.is_settled):
            line = [options[cell] for cell in self.cells]
            for count, backwards in self._views:
                formula.exactly(
                    seen_buildings(formula, line[::-1] if backwards else line, self._highest), count
                )
