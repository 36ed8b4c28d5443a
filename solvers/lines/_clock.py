"""When things happen, counted in moves from 1."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import pairwise
from typing import Any

from cspuz.clauses import FALSE, Formula


class Clock:
    """A time is kept as "by move t" for each t, so that an order between two takes short clauses."""

    def __init__(self, formula: Formula, happens: Mapping[Any, int], last: int) -> None:
        """`happens` says whether each thing does at all; if so, by the move `last`, which is at least 1."""
        self._clauses = formula.clauses
        self.by = {thing: [FALSE, *formula.news(last - 1), ever] for thing, ever in happens.items()}
        for times in self.by.values():
            self._clauses += [(-sooner, later) for sooner, later in pairwise(times[1:])]

    def before(self, first: Any, second: Any, when: int) -> None:
        """If the second happens, the first has at an earlier move."""
        self._imply(self.by[second][1:], self.by[first], when)

    def just_before(self, first: Any, second: Any, when: int) -> None:
        self.before(first, second, when)
        self._imply(self.by[first], self.by[second][1:], when)

    def together(self, one: Any, other: Any, when: int) -> None:
        self._imply(self.by[one][1:], self.by[other][1:], when)
        self._imply(self.by[other][1:], self.by[one][1:], when)

    def _imply(self, causes: list[int], effects: list[int], when: int) -> None:
        if when != FALSE:
            self._clauses += [(-when, -cause, effect) for cause, effect in zip(causes, effects)]
