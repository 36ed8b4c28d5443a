"""Whether a formula has a solution, asked in turns of the formula itself and of its outline.

The formula is quick to find a solution where there are many. The outline is quick to show that there is none.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Protocol

from cspuz.engine.backends.base import Backend
from cspuz.engine.formula import Assignment, Formula, Outline
from cspuz.engine.tuning import Tuning
from cspuz.engine.turn_taking import TurnIsOver, Turns
from cspuz.limits.deadline import Deadline

# The outline gets this many steps for each of the formula's, until it proves loose.
_OUTLINE_SHARE = 24
_DRAFTS_OF_A_LOOSE_OUTLINE = 50
_SHORTEST_OUTLINE_TURN = 1000
_STEPS_A_DRAFT = 100


class _Search(Protocol):
    backend: Backend

    def solve(self, assumptions: Sequence[int] = ()) -> Assignment | None: ...


class _Drafts:
    """Goes through the solutions of an outline, and tries to complete each."""

    def __init__(self, outline: Outline, start: Callable[[Formula], _Search], turns: Turns) -> None:
        self._outline, self._start, self._turns = outline, start, turns
        self._search = start(outline.formula)
        self._detail: tuple[_Search, list[int]] | None = None
        self.refuted = 0

    def any_can_be_completed(self) -> bool:
        while (true := self._search.solve()) is not None:
            if self._detail is None:
                formula, keys = self._outline.detail()
                self._detail = self._start(formula), keys
            detail, keys = self._detail
            draft = [
                (ours, theirs) if ours in true else (-ours, -theirs)
                for ours, theirs in zip(self._outline.keys, keys, strict=True)
            ]
            if detail.solve([theirs for _, theirs in draft]) is not None:
                return True
            at_fault = set(detail.backend.core())
            self._outline.formula.clauses.append([-ours for ours, theirs in draft if theirs in at_fault])
            self.refuted += 1
            self._turns.spend(_STEPS_A_DRAFT)
        return False


def has_solution(
    formula: Formula,
    outline: Callable[[], Outline],
    start: Callable[[Formula, Deadline], _Search],
    deadline: Deadline,
) -> bool:
    turns, steps = Turns(deadline), Tuning.steps_before_outline
    direct, drafts = start(formula, turns), None
    while True:
        turns.steps_left = steps
        with suppress(TurnIsOver):
            return direct.solve() is not None
        drafts = drafts or _Drafts(outline(), lambda part: start(part, turns), turns)
        share = _OUTLINE_SHARE if drafts.refuted < _DRAFTS_OF_A_LOOSE_OUTLINE else 1
        turns.steps_left = max(share * steps, _SHORTEST_OUTLINE_TURN)
        with suppress(TurnIsOver):
            return drafts.any_can_be_completed()
        steps = 2 * steps + 1
