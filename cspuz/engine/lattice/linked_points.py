"""Reachability on a lattice whose links, not points, are variables. A set of points is one integer."""

from __future__ import annotations

from collections.abc import Mapping

from cspuz.engine.encodings.graphs import Connected
from cspuz.engine.formula import FALSE, TRUE, Assignment, Formula, Whole
from cspuz.engine.lattice.cell_sets import indices, where


class PointsReach(Whole):
    """Every point that is no root reaches a root over true links.

    `links` has two entries: for each shift, the literal at `i` joins point `i` to point `i + shift`.
    """

    lazy = True

    def __init__(self, links: Mapping[int, list[int]], roots: list[bool]) -> None:
        self.links = links
        self.roots = roots
        self._root_mask = int("".join(["1" if root else "0" for root in reversed(roots)]), 2)

    def forbid_strays(self, formula: Formula) -> None:
        """Rule out in advance the commonest fault, a point with no true link."""
        ways = [way for shift, table in self.links.items() for way in (table, [FALSE] * shift + table)]
        formula.clauses += [own for root, own in zip(self.roots, zip(*ways)) if not root]

    def cut(self, true: Assignment, formula: Formula) -> None:
        near, far = self.links
        short, long = (where(table, true) for table in self.links.values())

        def flood(part: int) -> int:
            before = 0
            while part != before:
                before = part
                part |= (part & short) << near | part >> near & short
                part |= (part & long) << far | part >> far & long
            return part

        stray = ((1 << len(self.roots)) - 1) ^ flood(self._root_mask)
        while stray:
            part = flood(stray & -stray)
            stray ^= part
            formula.clauses.append(
                [table[i] for shift, table in self.links.items() for i in indices(part ^ part >> shift)]
            )

    def encode(self, formula: Formula) -> None:
        self.as_graph().encode(formula)

    def as_graph(self) -> Connected:
        links = [
            (i, i + shift, literal)
            for shift, table in self.links.items()
            for i, literal in enumerate(table)
            if literal != FALSE
        ]
        roots = [TRUE if root else FALSE for root in self.roots]
        return Connected([TRUE] * len(roots), links, roots)
