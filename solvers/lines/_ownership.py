"""Which of several clues each position belongs to."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from cspuz.clauses import FALSE, TRUE
from cspuz.expr import BoolExprLike
from cspuz.vocabulary.layers import BoolLayer, Bools

if TYPE_CHECKING:
    from cspuz.solver import Solver


def roots_in_reach(
    neighbors: Mapping[Any, Iterable[Any]], roots: Mapping[Any, int | None]
) -> dict[Any, list[Any]]:
    """For each position, the roots that reach it within their number of steps (None: any), past no root."""
    found: dict[Any, list[Any]] = {position: [] for position in neighbors}
    for root, limit in roots.items():
        distance, queue = {root: 0}, [root]
        for position in queue:
            found[position].append(root)
            if distance[position] != limit:
                for other in neighbors[position]:
                    if other not in distance and other not in roots:
                        distance[other] = distance[position] + 1
                        queue.append(other)
    return found


class Owners:
    """Each position has one of its candidates as its owner: always, or just where `owned` is true."""

    def __init__(
        self, solver: Solver, candidates: Mapping[Any, Sequence[Hashable]], owned: BoolLayer | None = None
    ) -> None:
        self._solver = solver
        self._owned = dict.fromkeys(candidates, TRUE) if owned is None else owned.literals
        self._options: dict[Any, dict[Hashable, int]] = {}
        self._holdings: defaultdict[Hashable, dict[Any, int]] = defaultdict(dict)
        formula = solver.formula
        for position, owners in candidates.items():
            present = self._owned[position]
            literals = [present] if len(owners) == 1 else formula.news(len(owners))
            if len(owners) != 1:
                formula.one_of(list(literals) if present == TRUE else [*literals, -present])
            self._options[position] = dict(zip(owners, literals))
            for owner, literal in zip(owners, literals):
                self._holdings[owner][position] = literal

    def share(self, a: Any, b: Any, when: BoolExprLike = True) -> None:
        """If both positions have an owner, and `when` holds, it is the same one."""
        clauses, unless = self._solver.formula.clauses, self._solver.unless(when)
        for here, there in ((a, b), (b, a)):
            other, vacant = self._options[there].get, -self._owned[there]
            clauses += [
                (-literal, other(owner, FALSE), vacant, *unless)
                for owner, literal in self._options[here].items()
                if other(owner) != -vacant
            ]

    def of(self, owner: Hashable) -> Bools:
        """Whether each position that this owner may have is its own."""
        return Bools(list(self._holdings[owner].values()))
