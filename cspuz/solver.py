"""The model under construction: variables, constraints, answer keys, and the ways to solve it."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from cspuz.constraints import gather_booleans
from cspuz.engine.formula import Assignment, Formula, Guard
from cspuz.engine.integers import Integer
from cspuz.engine.lowering import Lowering
from cspuz.expr import BoolExprLike, BoolVar, IntVar
from cspuz.solution import Solution

__all__ = ["Solver"]


class Solver:
    """Collects variables and constraints. It may be solved, extended and solved again."""

    def __init__(self) -> None:
        self.variables: list[BoolVar | IntVar] = []
        self.is_answer_key: list[bool] = []
        self.constraints: list[Any] = []
        self._formula = Formula()
        self._lowering = Lowering(self._formula)

    def bool_var(self) -> BoolVar:
        variable = BoolVar(len(self.variables), self._formula.new())
        self.variables.append(variable)
        self.is_answer_key.append(False)
        return variable

    def int_var(self, lo: int, hi: int) -> IntVar:
        """An integer from `lo` to `hi`, both included."""
        variable = IntVar(len(self.variables), lo, hi, Integer(self._formula, range(lo, hi + 1)))
        self.variables.append(variable)
        self.is_answer_key.append(False)
        return variable

    def ensure(self, *constraint: Any) -> None:
        """All of these nested Booleans hold."""
        items = gather_booleans(constraint, [])
        self.constraints += items
        self._lowering.require(items)

    def any_of(self, *items: Any, when: BoolExprLike = True) -> None:
        """At least one of these nested Booleans holds: `ensure(when.then(fold_or(items)))`, but quicker."""
        self._formula.clauses.append(self._lowering.literals(items, [*self._unless(when)]))

    def all_of(self, *items: Any, when: BoolExprLike = True) -> None:
        """All of them hold."""
        unless = self._unless(when)
        self._formula.clauses += [(literal, *unless) for literal in self._lowering.literals(items, [])]

    def none_of(self, *items: Any, when: BoolExprLike = True) -> None:
        """None of them holds."""
        unless = self._unless(when)
        self._formula.clauses += [(-literal, *unless) for literal in self._lowering.literals(items, [])]

    def not_all(self, *items: Any) -> None:
        """They do not all hold at once."""
        self._formula.clauses.append([-literal for literal in self._lowering.literals(items, [])])

    def exactly(self, count: int, *items: Any, when: BoolExprLike = True) -> None:
        """Just `count` of them hold."""
        self._formula.exactly(self._lowering.literals(items, []), count, self._unless(when))

    def at_most(self, count: int, *items: Any, when: BoolExprLike = True) -> None:
        self._formula.at_most(self._lowering.literals(items, []), count, self._unless(when))

    def at_least(self, count: int, *items: Any, when: BoolExprLike = True) -> None:
        self._formula.at_least(self._lowering.literals(items, []), count, self._unless(when))

    def _unless(self, when: BoolExprLike) -> Guard:
        literal = 1 if when is True else self._lowering.literal(when)
        return () if literal == 1 else (-literal,)

    def add_lazy_rule(self, rule: Callable[[Solution], object]) -> None:
        """Show `rule` every candidate, whether or not it meets the other lazy rules and connectivity.

        The rule accepts it by adding nothing. To reject it, the rule adds constraints (and any variables they
        need) that the candidate breaks and that every real solution meets.
        """

        def look(true: Assignment) -> None:
            rule(Solution(true))

        self._formula.rules.append(look)
