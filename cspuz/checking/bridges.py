"""Straight links between nodes."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from itertools import compress

from cspuz.checking.groups import groups
from cspuz.genre.rule import Violation
from urlcodecs.geometry import Cell, Edge


class StraightLinks:
    """The links that steps make up. A step is a sorted pair of touching cells, with its number of lines."""

    def __init__(self, steps: Mapping[Edge, int], nodes: Collection[Cell]) -> None:
        self.partners: dict[Cell, list[Cell]] = {node: [] for node in nodes}
        """The far end of each link of each node. A double link is listed twice."""
        self._stray = stray = dict(compress(steps.items(), steps.values()))
        self._passed: list[Cell] = []
        for first in [step for step in stray if step[0] in nodes]:
            (start, end), count = first, stray[first]
            if end not in nodes:
                dy, dx, run = end[0] - start[0], end[1] - start[1], []
                while end not in nodes and stray.get(step := (end, (end[0] + dy, end[1] + dx))) == count:
                    run.append(step)
                    end = step[1]
                if end not in nodes:
                    continue
                for step in run:
                    self._passed.append(step[0])
                    del stray[step]
            del stray[first]
            self.partners[start] += [end] * count
            self.partners[end] += [start] * count

    def strays(self, what: str) -> Iterator[Violation]:
        """`what` names a node, as in "island"."""
        if self._stray:
            cells = sorted({cell for step in self._stray for cell in step})
            yield Violation(f"A line does not run straight from one {what} to another.", cells)

    def crossings(self) -> Iterator[Violation]:
        if len(set(self._passed)) < len(self._passed):
            yield Violation(
                "Lines cross.", [cell for cell, uses in Counter(self._passed).items() if uses > 1]
            )

    def split_up(self, what: str) -> Iterator[Violation]:
        parts = groups(self.partners, self.partners)
        if len(parts) > 1:
            yield Violation(f"The {what}s are not all connected.", min(parts, key=len))
