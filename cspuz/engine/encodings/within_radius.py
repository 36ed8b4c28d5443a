"""What connectivity and a count imply together, for models that state the two separately."""

from __future__ import annotations

from collections.abc import Sequence

from cspuz.engine.formula import Formula, Whole
from cspuz.engine.tuning import Tuning


class WithinRadius(Whole):
    """The true vertices include `root` and are connected, as other constraints say.

    If an at-most turns out to cover them all, each is within that many steps of the root, by a way through
    true ones.
    """

    def __init__(self, literals: Sequence[int], neighbors: Sequence[Sequence[int]], root: int) -> None:
        self.literals = literals
        self.neighbors = neighbors
        self.root = root

    def encode(self, formula: Formula) -> None:
        members = set(self.literals)
        bounds = [
            bound
            for group, bound in formula.at_mosts
            if len(group) >= len(members) and members.issubset(group)
        ]
        # Vertices that share a literal would count as one.
        if not bounds or len(members) < len(self.literals):
            return
        rings, near = [{self.root}], {self.root}
        while len(rings) < min(bounds) and rings[-1]:
            rings.append({other for vertex in rings[-1] for other in self.neighbors[vertex]} - near)
            near |= rings[-1]
        formula.clauses += [(-literal,) for vertex, literal in enumerate(self.literals) if vertex not in near]
        if min(bounds) * len(near) <= Tuning.layered_radius_work:
            self._join_by_layers(formula, rings, min(bounds) - 1)

    def _join_by_layers(self, formula: Formula, rings: list[set[int]], limit: int) -> None:
        """A vertex within k steps has a neighbour within k - 1."""
        literals, neighbors = self.literals, self.neighbors
        # With no link inside a ring, all ways to a vertex have one parity, and every other layer can go.
        period = 2 if all(ring.isdisjoint(neighbors[vertex]) for ring in rings for vertex in ring) else 1
        within = {vertex: literals[vertex] for ring in rings[:2] for vertex in ring}
        for k in range(2, limit + 1):
            layer = {}
            for ring in rings[2 + k % period : k + 1 : period]:
                for vertex in ring:
                    near = layer[vertex] = literals[vertex] if k + period > limit else formula.new()
                    if near != literals[vertex]:
                        formula.clauses.append((-near, literals[vertex]))
                    formula.clauses.append([-near, *[within[v] for v in neighbors[vertex] if v in within]])
            within.update(layer)
