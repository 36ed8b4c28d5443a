"""The model under construction: variables, constraints, answer keys, and the ways to solve it."""

from __future__ import annotations

import warnings
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from math import prod
from typing import TYPE_CHECKING, Any, overload

from cspuz.configuration import config
from cspuz.constraints import gather_booleans
from cspuz.engine.backends import backend_class
from cspuz.engine.encodings.integers import Integer
from cspuz.engine.formula import Assignment, Formula, Guard
from cspuz.engine.lowering import Lowering
from cspuz.engine.search import Search
from cspuz.errors import OutOfTime
from cspuz.expr import BoolExprLike, BoolVar, IntVar
from cspuz.limits.callbacks import call_back
from cspuz.limits.deadline import Deadline
from cspuz.solution import Solution

if TYPE_CHECKING:
    from cspuz.array import BoolArray1D, BoolArray2D, IntArray1D, IntArray2D

__all__ = ["Solver"]

# Backends of semiexp's cspuz. A script that names one runs on our default.
_FOREIGN_BACKENDS = ("sugar", "sugar_extended", "z3", "csugar", "enigma_csp", "cspuz_core")


class Solver:
    """Collects variables and constraints. It may be solved, extended and solved again."""

    def __init__(self) -> None:
        self.variables: list[BoolVar | IntVar] = []
        self.is_answer_key: list[bool] = []
        self.constraints: list[Any] = []
        self.formula = Formula()
        self._lowering = Lowering(self.formula)
        self._key_layers: list[Any] = []
        self._rounds: int | None = None

    def bool_var(self) -> BoolVar:
        variable = BoolVar(len(self.variables), self.formula.new())
        self.variables.append(variable)
        self.is_answer_key.append(False)
        return variable

    def int_var(self, lo: int, hi: int) -> IntVar:
        """An integer from `lo` to `hi`, both included."""
        return self._add_int_var(lo, hi, Integer(self.formula, range(lo, hi + 1)))

    def _add_int_var(self, lo: int, hi: int, integer: Integer) -> IntVar:
        variable = IntVar(len(self.variables), lo, hi, integer)
        self.variables.append(variable)
        self.is_answer_key.append(False)
        return variable

    @overload
    def bool_array(self, shape: int | tuple[int]) -> BoolArray1D: ...
    @overload
    def bool_array(self, shape: tuple[int, int]) -> BoolArray2D: ...
    def bool_array(self, shape: int | tuple[int, ...]) -> Any:
        from cspuz.array import BoolArray1D

        return _filled(BoolArray1D, shape, self.bool_var)

    @overload
    def int_array(self, shape: int | tuple[int], lo: int, hi: int) -> IntArray1D: ...
    @overload
    def int_array(self, shape: tuple[int, int], lo: int, hi: int) -> IntArray2D: ...
    def int_array(self, shape: int | tuple[int, ...], lo: int, hi: int) -> Any:
        from cspuz.array import IntArray1D

        if lo > hi:
            raise ValueError(f"the range from {lo} to {hi} is empty")
        return _filled(IntArray1D, shape, lambda: self.int_var(lo, hi))

    def ensure(self, *constraint: Any) -> None:
        """All of these nested Booleans hold."""
        items = gather_booleans(constraint, [])
        self.constraints += items
        self._lowering.require(items)

    def any_of(self, *items: Any, when: BoolExprLike = True) -> None:
        """At least one of these nested Booleans holds: `ensure(when.then(fold_or(items)))`, but quicker."""
        self.formula.clauses.append(self._lowering.literals(items, [*self.unless(when)]))

    def all_of(self, *items: Any, when: BoolExprLike = True) -> None:
        """All of them hold."""
        unless = self.unless(when)
        self.formula.clauses += [(literal, *unless) for literal in self._lowering.literals(items, [])]

    def none_of(self, *items: Any, when: BoolExprLike = True) -> None:
        """None of them holds."""
        unless = self.unless(when)
        self.formula.clauses += [(-literal, *unless) for literal in self._lowering.literals(items, [])]

    def not_all(self, *items: Any) -> None:
        """They do not all hold at once."""
        self.formula.clauses.append([-literal for literal in self._lowering.literals(items, [])])

    def exactly(self, count: int, *items: Any, when: BoolExprLike = True) -> None:
        """Just `count` of them hold."""
        self.formula.exactly(self._lowering.literals(items, []), count, self.unless(when))

    def at_most(self, count: int, *items: Any, when: BoolExprLike = True) -> None:
        self.formula.at_most(self._lowering.literals(items, []), count, self.unless(when))

    def at_least(self, count: int, *items: Any, when: BoolExprLike = True) -> None:
        self.formula.at_least(self._lowering.literals(items, []), count, self.unless(when))

    def literal(self, boolean: BoolExprLike) -> int:
        """For `cspuz.clauses`: a literal of `formula` that is true exactly when the Boolean is."""
        return self._lowering.literal(boolean)

    def literals(self, *items: Any) -> list[int]:
        """The literal of each of these nested Booleans."""
        return self._lowering.literals(items, [])

    def unless(self, when: BoolExprLike) -> Guard:
        """The literals to add to a clause so that it binds only while `when` holds."""
        if when is True:
            return ()
        literal = self._lowering.literal(when)
        return () if literal == 1 else (-literal,)

    def add_lazy_rule(self, rule: Callable[[Solution], object]) -> None:
        """Show `rule` every candidate, whether or not it meets the other lazy rules and connectivity.

        The rule accepts it by adding nothing. To reject it, the rule adds constraints (and any variables they
        need) that the candidate breaks and that every real solution meets.
        """

        def look(true: Assignment) -> None:
            call_back(rule, Solution(true))

        self.formula.rules.append(look)

    def add_answer_key(self, *variable: Any) -> None:
        """These nested variables and layers are the answer: solutions that agree on them count as one."""
        for item in variable:
            if isinstance(item, BoolVar | IntVar):
                if not 0 <= item.id < len(self.variables) or self.variables[item.id] is not item:
                    raise ValueError("that variable was not made by this solver's bool_var or int_var")
                if self.is_answer_key[item.id]:
                    raise ValueError("that variable is an answer key already")
                self.is_answer_key[item.id] = True
            elif hasattr(item, "_keys"):
                self._key_layers.append(item)
            elif isinstance(item, Iterable) and not isinstance(item, str):
                self.add_answer_key(*item)
            else:
                raise TypeError(
                    f"an answer key is a variable, not {type(item).__name__}: "
                    "make a variable, ensure that it equals the expression, and add that"
                )

    def _has_answer_keys(self) -> bool:
        return bool(self._key_layers) or any(self.is_answer_key)

    def _answer_keys(self) -> list[int]:
        keys = [key for layer in self._key_layers for key in layer._keys() if abs(key) > 1]
        for variable, is_key in zip(self.variables, self.is_answer_key):
            if is_key:
                keys += [variable._lit] if isinstance(variable, BoolVar) else variable._integer.literals()
        return keys

    def answers(self, backend: Any = None, *, timeout: float | None = None) -> Iterator[Solution]:
        """One solution for each way to set the answer keys. Past `timeout` seconds it raises `OutOfTime`."""
        if not self._has_answer_keys():
            raise ValueError(
                "the model has no answer key: call add_answer_key(...) with the answer's variables"
            )
        keys = self._answer_keys()
        return self._drive(lambda search: search.solutions(keys), backend, timeout)

    def is_unique(self, backend: Any = None, *, timeout: float | None = None) -> bool:
        """Whether there is exactly one answer."""
        return len(list(islice(self.answers(backend, timeout=timeout), 2))) == 1

    def find_answer(self, backend: Any = None) -> bool:
        """Whether there is a solution. If so, each variable's `sol` is its value in one."""
        return self._settle([], backend)

    def solve(self, backend: Any = None) -> bool:
        """Whether there is a solution. If so, each answer key's `sol` is its value in all, or else None."""
        if not self._has_answer_keys():
            warnings.warn("no answer key: call add_answer_key(...) first, or use find_answer()", stacklevel=2)
        return self._settle(self._answer_keys(), backend)

    def perf_stats(self) -> dict[str, int] | None:
        """The size of the model, and how often the last search called its backend."""
        if self._rounds is None:
            return None
        return {"variables": self.formula.top, "constraints": self.formula.size(), "rounds": self._rounds}

    def _settle(self, keys: list[int], backend: Any) -> bool:
        for variable in self.variables:
            variable.sol = None
        timeout = config.solver_timeout
        try:
            rivals = self._drive(lambda search: search.narrowing(keys), backend, timeout)
            first = next(rivals, None)
            if first is None:
                return False
            values = first[self.variables]
            for rival in rivals if keys else ():
                for index, variable in enumerate(self.variables):
                    if self.is_answer_key[index] and rival[variable] != values[index]:
                        values[index] = None
        except OutOfTime:
            from subprocess import TimeoutExpired

            raise TimeoutExpired("cspuz", timeout or 0) from None
        for variable, value in zip(self.variables, values):
            variable.sol = value
        return True

    def _drive(
        self, start: Callable[[Search], Iterator[Assignment]], backend: Any, timeout: float | None
    ) -> Iterator[Solution]:
        from cspuz.limits.turns import turn_at

        name = config.default_backend if backend is None or isinstance(backend, type) else backend
        name = "auto" if name in _FOREIGN_BACKENDS else name
        backend_class(name)
        search = Search(self.formula, name, Deadline(timeout))
        found = start(search)

        def advance() -> Solution | None:
            with turn_at(self.formula, search.deadline), search.deadline:
                true = next(found, None)
            self._rounds = search.rounds
            return None if true is None else Solution(true)

        return iter(advance, None)


def _filled(flat: Callable[[Any], Any], shape: int | tuple[int, ...], make: Callable[[], Any]) -> Any:
    sizes = tuple(shape) if isinstance(shape, Iterable) else (shape,)
    if len(sizes) not in (1, 2) or min(sizes) < 0:
        raise ValueError(f"a shape is n or (height, width), none of them negative, not {shape}")
    array = flat(make() for _ in range(prod(sizes)))
    return array if len(sizes) == 1 else array.reshape(sizes)
