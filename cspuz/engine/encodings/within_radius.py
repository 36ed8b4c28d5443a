"""What connectivity and a count imply together, for models that state the two separately."""

from __future__ import annotations

from collections.abc import Sequence

from cspuz.engine.formula import Formula, Whole


class WithinRadius(Whole):
    """The true vertices include `root` and are connected, as other constraints say.

    If an at-most turns out to cover them all, those too far from the root are false.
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
        near = rim = {self.root}
        for _ in range(min(bounds) - 1):
            rim = {other for vertex in rim for other in self.neighbors[vertex]} - near
            near = near | rim
        formula.clauses += [(-literal,) for vertex, literal in enumerate(self.literals) if vertex not in near]
