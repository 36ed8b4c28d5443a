"""Dividing any graph into connected groups, some of them with a size."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations

from cspuz.engine.encodings.graphs import Link
from cspuz.engine.encodings.integers import Integer
from cspuz.engine.formula import TRUE, Assignment, Formula


class Partition:
    """A link is true just if its ends are in one group, and a vertex's integer, if any, is its group's size.

    Local consequences are stated at once. The rest is a lazy rule, which this adds to the formula.
    """

    def __init__(self, formula: Formula, links: Sequence[Link], sizes: Sequence[Integer | None]) -> None:
        self.formula = formula
        self.links = links
        self.adjacent: list[list[tuple[int, int]]] = [[] for _ in sizes]
        for a, b, literal in links:
            self.adjacent[a].append((b, literal))
            self.adjacent[b].append((a, literal))
        self._close_squares()
        self.at_least = self._share_sizes(sizes) if any(sizes) else None
        formula.rules.append(self._refine)

    def _close_squares(self) -> None:
        """No cycle of four has just one false link."""
        for vertex, own in enumerate(self.adjacent):
            if len(own) > 8:
                continue
            for (a, to_a), (b, to_b) in combinations(own, 2):
                if vertex < min(a, b) and a != b:
                    beyond = dict(self.adjacent[b])
                    for far, from_a in self.adjacent[a]:
                        if far in beyond and far > vertex:
                            p, q, r, s = to_a, to_b, from_a, beyond[far]
                            self.formula.clauses += (
                                (p, -q, -r, -s), (-p, q, -r, -s), (-p, -q, r, -s), (-p, -q, -r, s)
                            )  # fmt: skip

    def _share_sizes(self, sizes: Sequence[Integer | None]) -> list[list[int]]:
        """For each vertex, literal k says that its group has more than k vertices. Linked ones agree."""
        formula, count = self.formula, len(sizes)
        largest = min(count, max(size.values[-1] for size in sizes if size))
        table = []
        for size, own in zip(sizes, self.adjacent):
            if size is None or size.is_binary:
                stand_in = Integer(formula, tuple(range(1, largest + 2)))
                if size is not None:
                    size.tie_to(stand_in)
                    formula.clauses.append((-stand_in.at_least(largest + 1),))
                size = stand_in
            else:
                formula.clauses += ((size.at_least(1),), (-size.at_least(count + 1),))
            table.append([size.at_least(k + 1) for k in range(largest + 1)])
            formula.clauses.append((-table[-1][1], *[literal for _, literal in own]) if largest > 0 else ())
        for a, b, literal in self.links:
            if a != b and largest > 0:
                formula.clauses.append((-literal, table[a][1]))
            for p, q in zip(table[a], table[b]):
                if p != q:
                    formula.clauses += ((-literal, -p, q), (-literal, p, -q))
        return table

    def _grow(self, start: int, true: Assignment, limit: int) -> dict[int, tuple[int, int]]:
        """Up to `limit` vertices of a group, nearest first, each with the vertex and link that lead to it."""
        tree, queue = {start: (start, TRUE)}, [start]
        for vertex in queue:
            for other, literal in self.adjacent[vertex]:
                if literal in true and other not in tree and len(tree) < limit:
                    tree[other] = vertex, literal
                    queue.append(other)
        return tree

    def _refine(self, true: Assignment) -> None:
        count, clauses = len(self.adjacent), self.formula.clauses
        group_of: dict[int, int] = {}
        for first in range(count):
            if first not in group_of:
                group = self._grow(first, true, count)
                group_of.update(dict.fromkeys(group, first))
                if self.at_least is not None:
                    self._hold_to_size(list(group), self.at_least, true)
        for a, b, literal in self.links:
            if literal not in true and group_of[a] == group_of[b]:
                tree, path = self._grow(a, true, count), [literal]
                while b != a:
                    b, step = tree[b]
                    path.append(-step)
                clauses.append(path)

    def _hold_to_size(self, group: list[int], at_least: list[list[int]], true: Assignment) -> None:
        clauses, more_than = self.formula.clauses, at_least[group[0]]
        claimed = sum(literal in true for literal in more_than)
        if claimed > len(group):
            members = set(group)
            ways_out = [lit for v in group for other, lit in self.adjacent[v] if other not in members]
            clauses += [(-at_least[vertex][len(group)], *ways_out) for vertex in group]
        elif claimed < min(len(group), len(more_than)):
            for start in group[:: max(claimed // 2, 1)]:
                tree = self._grow(start, true, claimed + 1)
                clauses.append([at_least[start][claimed], *[-literal for _, literal in tree.values()]])
