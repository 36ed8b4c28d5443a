"""Unit propagation that remembers why, as a measure of how directly a mark follows from the rules."""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Callable, Collection, Iterable, Sequence
from itertools import islice
from typing import NamedTuple

from cspuz.engine.formula import TRUE, Formula
from cspuz.hints.separation import connected_graphs, separation

_ELIMINATION_PASSES = 3
_ELIMINATION_LITERALS = 6000


class Proof(NamedTuple):
    length: int
    """The number of facts that it passes through."""
    marks: frozenset[int]
    """The literals of the marks that it starts from."""
    supposed: int = 0
    """How many of those facts hold only under a supposition."""
    separates: bool = False
    """Whether the supposition fails by cutting apart what must be connected."""


class Propagation:
    """Follows the consequences of marks, but stops at a goal: that waits in `reached` until it is marked."""

    def __init__(self, formula: Formula, goals: Collection[int]) -> None:
        for whole in formula.wholes:
            if not (whole.encoded or whole.lazy):
                whole.encode(formula)
                whole.encoded = True
        self._goals = goals
        self._graphs = connected_graphs(formula)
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
        return self._proof(self._ancestry(causes), ())

    def refute(self, literal: int, reach: int) -> Proof | None:
        """Why the literal is false, if supposing it breaks a rule within `reach` consequences."""
        if self.is_false(literal):
            return self.proof([-literal])
        found = self._suppose(literal, reach)
        return found and found[0]

    def eliminate(self, reach: int, check: Callable[[], object]) -> tuple[int, Proof] | None:
        """A goal that follows once the model's own variables, such as placements, are refuted one by one."""
        why, size = self._why, len(self._why)
        undecided = sorted(
            (literal for literal in self._watching if not self._is_decided(literal)), reverse=True
        )
        try:
            for _ in range(_ELIMINATION_PASSES if len(undecided) <= _ELIMINATION_LITERALS else 0):
                before = len(why)
                for literal in undecided:
                    check()
                    if not self._is_decided(literal) and (found := self._suppose(literal, reach)):
                        count = len(why)
                        why[-literal] = found[1]
                        self._spread([-literal], stop_at_goals=False)
                        if goals := [fact for fact in self._since(count) if fact in self._goals]:
                            return goals[-1], self.proof(goals[-1:])
                if len(why) == before:
                    break
            return None
        finally:
            self._forget_since(size)

    def _suppose(self, literal: int, reach: int) -> tuple[Proof, list[int]] | None:
        """If the literal leads to a clash: the proof, and the standing facts that it draws on."""
        why, size = self._why, len(self._why)
        why.setdefault(literal, ())
        try:
            clash = self._spread([literal], stop_at_goals=False, reach=size + reach)
            separates = clash is None
            if not (
                clash := clash or next(filter(None, (separation(graph, why) for graph in self._graphs)), None)
            ):
                return None
            supposed, ancestry = set(self._since(size)), self._ancestry(clash)
            drawn_on = {cause for fact in supposed & ancestry for cause in why[fact] or ()}.union(
                clash
            ) - supposed
            return self._proof(ancestry, supposed)._replace(separates=separates), sorted(drawn_on)
        finally:
            self._forget_since(size)

    def _is_decided(self, literal: int) -> bool:
        return literal in self._why or -literal in self._why

    def _since(self, size: int) -> list[int]:
        """The facts after the first `size`, latest first."""
        return list(islice(reversed(self._why), len(self._why) - size))

    def _forget_since(self, size: int) -> None:
        while len(self._why) > size:
            self._why.popitem()

    def _ancestry(self, facts: Iterable[int]) -> set[int]:
        seen = set(facts)
        queue = list(seen)
        for literal in queue:
            for cause in self._why[literal] or ():
                if cause not in seen:
                    seen.add(cause)
                    queue.append(cause)
        return seen

    def _proof(self, ancestry: set[int], supposed: Collection[int]) -> Proof:
        marks = frozenset(literal for literal in ancestry if self._why[literal] is None)
        return Proof(len(ancestry), marks, len(ancestry.intersection(supposed)))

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
