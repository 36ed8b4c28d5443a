"""Unit propagation that remembers why, as a measure of how directly a mark follows from the rules."""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from cspuz.engine.formula import TRUE, Formula


class Proof(NamedTuple):
    length: int
    """The number of facts that it passes through."""
    marks: frozenset[int]
    """The literals of the marks that it starts from."""


class Propagation:
    """Follows the consequences of marks, but stops at a goal: that waits in `reached` until it is marked."""

    def __init__(self, formula: Formula, goals: Collection[int]) -> None:
        for whole in formula.wholes:
            if not (whole.encoded or whole.lazy):
                whole.encode(formula)
                whole.encoded = True
        self._goals = goals
        self._why: dict[int, Sequence[int] | None] = {TRUE: ()}
        """For each true literal, those that it follows from; None for a mark."""
        self.reached: dict[int, Sequence[int]] = {}
        # A clause says that at most all but one of its negated literals are true.
        limits = [(list({-literal for literal in clause}), -1) for clause in formula.clauses]
        self._watching: defaultdict[int, list[tuple[list[int], int]]] = defaultdict(list)
        units = []
        for literals, bound in (*limits, *formula.at_mosts):
            limit = (literals, bound % len(literals))
            if len(literals) == 1:
                units.append(-literals[0])
            for literal in literals:
                self._watching[literal].append(limit)
        self.reached.update({literal: () for literal in units if literal in goals})
        self.reached.update(dict.fromkeys({TRUE}.intersection(goals), ()))
        facts = [literal for literal in units if literal not in goals]
        self._why.update(dict.fromkeys(facts, ()))
        self._spread([TRUE, *facts], stop_at_goals=True)

    def is_false(self, literal: int) -> bool:
        return -literal in self._why

    def mark(self, literals: Iterable[int]) -> None:
        fresh = [literal for literal in literals if literal not in self._why]
        self._why.update(dict.fromkeys(fresh))
        self._spread(fresh, stop_at_goals=True)

    def proof(self, causes: Iterable[int]) -> Proof:
        seen = set(causes)
        queue = list(seen)
        for literal in queue:
            for cause in self._why[literal] or ():
                if cause not in seen:
                    seen.add(cause)
                    queue.append(cause)
        return Proof(len(seen), frozenset(literal for literal in seen if self._why[literal] is None))

    def refute(self, literal: int, reach: int) -> Proof | None:
        """Why the literal is false, if supposing it breaks a rule within `reach` consequences."""
        if self.is_false(literal):
            return self.proof([-literal])
        size = len(self._why)
        self._why.setdefault(literal, ())
        clash = self._spread([literal], stop_at_goals=False, reach=size + reach)
        proof = None if clash is None else self.proof(clash)
        while len(self._why) > size:
            self._why.popitem()
        return proof

    def _spread(
        self, literals: list[int], *, stop_at_goals: bool, reach: int | None = None
    ) -> list[int] | None:
        """Breadth first, so that proofs are short. Returns the literals that clash, if some do."""
        why, queue = self._why, deque(literals)
        while queue and (reach is None or len(why) < reach):
            for members, bound in self._watching.get(queue.popleft(), ()):
                true = [member for member in members if member in why]
                if len(true) > bound:
                    return true
                if len(true) == bound:
                    for member in members:
                        if member in why or -member in why:
                            continue
                        if stop_at_goals and -member in self._goals:
                            self.reached.setdefault(-member, true)
                        else:
                            why[-member] = true
                            queue.append(-member)
        return None
