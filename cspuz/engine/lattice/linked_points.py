"""Reachability on a lattice whose links, not points, are variables. A set of points is one integer."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property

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
        formula.clauses += [own for root, own in zip(self.roots, zip(*ways)) if not root and TRUE not in own]

    @cached_property
    def _by_kind(self) -> list[tuple[bytes, list[tuple[int, int]]]]:
        """For each shift, the certain links as binary digits, and the places and literals of open ones."""
        return [
            (
                f"{where(table, {TRUE}):0{len(table)}b}".encode(),
                [(~i, literal) for i, literal in enumerate(table) if not FALSE <= literal <= TRUE],
            )
            for table in self.links.values()
        ]

    def cut(self, true: Assignment, formula: Formula) -> None:
        near, far = self.links
        short, long = (_true_links(digits, variables, true) for digits, variables in self._by_kind)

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


def _true_links(certain: bytes, variables: list[tuple[int, int]], true: Assignment) -> int:
    digits, one = bytearray(certain), ord("1")
    for place, literal in variables:
        if literal in true:
            digits[place] = one
    return int(digits, 2)
