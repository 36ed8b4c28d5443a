"""The one driver: a solution, further ones, and what all of them share."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import chain
from operator import call
from typing import TypeVar

from cspuz.engine.backends import backend_class
from cspuz.engine.formula import Assignment, Clause, Formula, Hunch, Whole
from cspuz.engine.outlines import has_solution
from cspuz.engine.tuning import Tuning
from cspuz.engine.turn_taking import TurnIsOver, Turns
from cspuz.errors import InputError, InternalError
from cspuz.limits.deadline import CUT_SHORT, Deadline, checkpoint

_T = TypeVar("_T")


class Search:
    """Cuts go to the formula, where they stay true. What `require` adds is forgotten with the search."""

    def __init__(self, formula: Formula, backend: str = "auto", deadline: Deadline | None = None) -> None:
        self.formula = formula
        self.backend = backend_class(backend)(formula)
        self.deadline = deadline or Deadline()
        self.rounds = 0
        self._cuts: Counter[Whole] = Counter()
        self._backend_name = backend
        self._refuted: set[int] = set()
        self._weighed: set[Hunch] = set()
        self._guessing: tuple[Search, Iterator[Sequence[int]]] | None = None
        self._lucky: Sequence[int] = ()

    def solve(self, assumptions: Sequence[int] = ()) -> Assignment | None:
        """An assignment that meets every constraint and lazy rule, or None if there is none."""
        if self.formula.torn:
            raise InputError("the model was interrupted while it was being extended: build it again")
        size = self.formula.size()
        try:
            return (self._solve_or_guess if self.formula.guesses else self._solve_on_hunches)(assumptions)
        finally:
            self.formula.learnt += self.formula.size() - size

    def _solve_or_guess(self, assumptions: Sequence[int]) -> Assignment | None:
        """Takes turns. Only the free search can show that there is no solution, so any guess is safe."""
        deadline, steps = self.deadline, Tuning.steps_before_guess
        self.deadline = turns = Turns(deadline)
        try:
            while True:
                turns.steps_left = steps
                with suppress(TurnIsOver):
                    if not self._lucky:
                        return self._solve_on_hunches(assumptions)
                turns.steps_left = steps
                with suppress(TurnIsOver):
                    if (true := self._guess(assumptions)) is not None:
                        return true
                steps += steps // 4 + 1
        finally:
            self.deadline = deadline

    def _guess(self, assumptions: Sequence[int]) -> Assignment | None:
        """On a second solver, so that the first keeps its place. A guess that paid is tried again first."""
        if self._guessing is None:
            aside = self._another(self.formula, self.deadline)
            aside.backend.own_clauses = self.backend.own_clauses
            self._guessing = aside, chain.from_iterable(map(call, self.formula.guesses))
        aside, guesses = self._guessing
        aside.deadline = self.deadline
        while guess := self._lucky or self._extend(next, guesses, ()):
            self._lucky = ()
            if (true := aside._solve([*assumptions, *guess])) is not None:
                self._lucky = guess
                return true
        return None

    def _solve_on_hunches(self, assumptions: Sequence[int]) -> Assignment | None:
        for hunch in self.formula.hunches:
            if hunch.literal not in self._refuted:
                if (true := self._solve([*assumptions, hunch.literal])) is not None:
                    return true
                if set(self.backend.core()) <= {hunch.literal}:
                    self._refuted.add(hunch.literal)
                self._try_to_prove(hunch)
        return self._solve(assumptions)

    def _try_to_prove(self, hunch: Hunch) -> None:
        if hunch.exceptions and hunch not in self._weighed:
            if hunch.outline:
                excepted = has_solution(hunch.exceptions(), hunch.outline, self._another, self.deadline)
            else:
                excepted = self._another(hunch.exceptions(), self.deadline).solve() is not None
            if not excepted:
                self.formula.clauses.append((hunch.literal,))
            self._weighed.add(hunch)

    def _another(self, formula: Formula, deadline: Deadline) -> Search:
        return Search(formula, self._backend_name, deadline)

    def _solve(self, assumptions: Sequence[int]) -> Assignment | None:
        previous = None
        while True:
            self.deadline.spend()
            self.rounds += 1
            true = self.backend.solve(assumptions, self.deadline)
            if true is None or self._accepts(true):
                return true
            if true == previous:
                raise InternalError("a lazy rule rejects a candidate, but what it adds does not exclude it")
            previous = true

    def _accepts(self, true: Assignment) -> bool:
        formula = self.formula
        size = before = formula.size()
        for whole in self.backend.lazy:
            self._extend(whole.cut, true, formula)
            if size != (size := formula.size()):
                self._cuts[whole] += 1
                if self._cuts[whole] > self.backend.lazy_rounds and not whole.encoded:
                    self._extend(whole.encode, formula)
                    whole.encoded = True
                    size = formula.size()
        for rule in formula.rules:
            self._extend(rule, true)
        return formula.size() == before

    def _extend(self, add: Callable[..., _T], *arguments: object) -> _T:
        """A limit that has passed stops the search before an addition, so that the formula stays whole."""
        checkpoint()
        try:
            return add(*arguments)
        except CUT_SHORT:
            self.formula.torn = True
            raise

    def require(self, clause: Clause) -> None:
        self.backend.own_clauses.append(clause)

    def solutions(self, keys: Sequence[int], assumptions: Sequence[int] = ()) -> Iterator[Assignment]:
        """One assignment for each way to set the keys. Those yielded stay excluded from this search."""
        while (true := self.solve(assumptions)) is not None:
            yield true
            self.require([-key if key in true else key for key in keys])

    def narrowing(self, keys: Sequence[int], assumptions: Sequence[int] = ()) -> Iterator[Assignment]:
        """Assignments, each breaking an agreement of those before, until what they share is forced."""
        shared = [literal for key in keys for literal in (key, -key)]
        active = self.formula.new()
        while (true := self.solve([*assumptions, active])) is not None:
            yield true
            shared = [literal for literal in shared if literal in true]
            opposite = [-literal for literal in shared]
            self.require([-active, *opposite])
            self.backend.prefer(opposite)


def quick_solution(formula: Formula, steps: int) -> Assignment | None:
    """A solution, if one is found in so many steps, about 2,500 a second. None proves nothing."""
    turns = Turns(Deadline())
    turns.steps_left = steps
    with suppress(TurnIsOver):
        return Search(formula, "pysat", turns).solve()
    return None
