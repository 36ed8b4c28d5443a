"""The default backend: a light incremental solver with native at-mosts, then CaDiCaL for hard questions.

It calls PySAT's extension module directly: the `pysat.solvers` wrapper adds to the cost of every clause, is
slow to import, and takes over SIGINT in a way that ruins the solver. Solving runs in short budgeted slices
instead, and between them Python delivers Ctrl-C and we read the clock.
"""

from __future__ import annotations

import time
from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from itertools import repeat
from math import inf
from operator import attrgetter, itemgetter
from typing import Any

import pysolvers

from cspuz.engine.backends.base import Backend
from cspuz.engine.encodings.sums import encode_at_most
from cspuz.engine.formula import Assignment, Clause, Formula
from cspuz.engine.tuning import Tuning
from cspuz.limits.deadline import Deadline, checkpoint

_SLICE_PROPAGATIONS = 1_000_000
_SLICE_CONFLICTS = 1500
_SLICE_SECONDS = 0.1
_STEPS_A_SLICE = 250
_FIRST_SLICE_SECONDS_A_VARIABLE = 1e-5
_AT_MOST_SECONDS_A_PAIR = 3e-9
_TOLERATED_SECONDS = 0.4
_CLAUSES_A_SHARE = 50_000
# Nothing can interrupt a bulk load, so each is kept short.
_CLAUSES_A_LOAD = 20_000
_AT_MOSTS_A_LOAD = 200
_LEAVE_SIGINT_ALONE = 0
_RELEASE_GIL = 1


class _Native:
    """One of PySAT's solvers, by the prefix of its functions."""

    add_cl: Any
    model: Any
    setphases: Any

    # With no Python frame: a Ctrl-C that landed in one would be dropped, and the solver never freed.
    __del__ = property(attrgetter("_delete"))

    def __init__(self, handle: object, delete: Callable[..., object], *more: object) -> None:
        self.handle = handle
        self._delete = partial(delete, handle, *more)

    def add(self, clauses: list[Clause], start: int = 0) -> None:
        for at in range(start, len(clauses), _CLAUSES_A_LOAD):
            checkpoint()
            deque(map(self.add_cl, repeat(self.handle), clauses[at : at + _CLAUSES_A_LOAD]), maxlen=0)

    def add_at_mosts(self, at_mosts: list[tuple[list[int], int]], formula: Formula) -> None:
        raise NotImplementedError

    def solve_slice(self, assumptions: Sequence[int]) -> bool | None:
        """None if the slice's budget ran out."""
        raise NotImplementedError

    def core(self, assumptions: Sequence[int]) -> list[int] | None:
        raise NotImplementedError


class _Light(_Native):
    """MiniCard. Gluecard is no faster on puzzles, and overruns its budget while it skips restarts."""

    add_cl = pysolvers.minicard_add_cl
    model = pysolvers.minicard_model
    setphases = pysolvers.minicard_setphases

    def __init__(self) -> None:
        super().__init__(pysolvers.minicard_new(), pysolvers.minicard_del)

    def add_at_mosts(self, at_mosts: list[tuple[list[int], int]], formula: Formula) -> None:
        for at in range(0, len(at_mosts), _AT_MOSTS_A_LOAD):
            checkpoint()
            load = zip(*at_mosts[at : at + _AT_MOSTS_A_LOAD])
            deque(map(pysolvers.minicard_add_am, repeat(self.handle), *load), maxlen=0)

    def solve_slice(self, assumptions: Sequence[int]) -> bool | None:
        pysolvers.minicard_cbudget(self.handle, _SLICE_CONFLICTS)
        pysolvers.minicard_pbudget(self.handle, _SLICE_PROPAGATIONS)
        return pysolvers.minicard_solve_lim(self.handle, assumptions, _LEAVE_SIGINT_ALONE, _RELEASE_GIL)  # type: ignore[no-any-return]

    def core(self, assumptions: Sequence[int]) -> list[int] | None:
        return pysolvers.minicard_core(self.handle)  # type: ignore[no-any-return]

    def interrupt(self) -> None:
        pysolvers.minicard_interrupt(self.handle)


class _Cadical(_Native):
    add_cl = pysolvers.cadical195_add_cl
    model = pysolvers.cadical195_model
    setphases = pysolvers.cadical195_setphases

    def __init__(self) -> None:
        super().__init__(pysolvers.cadical195_new(), pysolvers.cadical195_del, None)
        pysolvers.cadical195_set(self.handle, "phase", 0)
        self._conflicts = 200

    def add_at_mosts(self, at_mosts: list[tuple[list[int], int]], formula: Formula) -> None:
        scratch = Formula()
        scratch.top = formula.top
        for literals, bound in at_mosts:
            encode_at_most(scratch, literals, bound)
            formula.top = scratch.top
            self.add(scratch.clauses)
            scratch.clauses.clear()

    def solve_slice(self, assumptions: Sequence[int]) -> bool | None:
        start = time.monotonic()
        pysolvers.cadical195_cbudget(self.handle, self._conflicts)
        status = pysolvers.cadical195_solve_lim(self.handle, assumptions, _LEAVE_SIGINT_ALONE)
        if status != 0:
            return bool(status == 1)
        # CaDiCaL can only be budgeted in conflicts, whose cost varies a thousandfold between formulas.
        quick = time.monotonic() - start < _SLICE_SECONDS
        self._conflicts = self._conflicts * 2 if quick else max(self._conflicts * 2 // 3, 50)
        return None

    def core(self, assumptions: Sequence[int]) -> list[int] | None:
        return pysolvers.cadical195_core(self.handle, assumptions)  # type: ignore[no-any-return]


class PySatBackend(Backend):
    def __init__(self, formula: Formula) -> None:
        super().__init__(formula)
        self._core: list[int] = []
        self._preferred: list[int] = []
        self._longest_slice = 0.0
        self._open_slices = 0
        """Since the last result, over however many turns."""
        self._start(_Light() if Tuning.light_slices else _Cadical())

    def _start(self, native: _Native) -> None:
        self._native = native
        self._clauses_read = self._own_read = self._at_mosts_read = self._phases_read = 0

    @property
    def lazy_rounds(self) -> int:
        return Tuning.pysat_lazy_rounds

    def _catch_up(self, deadline: Deadline) -> None:
        formula, native = self.formula, self._native
        self._read_wholes(deadline)
        native.add(formula.clauses, self._clauses_read)
        self._clauses_read = len(formula.clauses)
        if self._own_read < len(self.own_clauses):
            native.add(self.own_clauses, self._own_read)
            self._own_read = len(self.own_clauses)
        if self._at_mosts_read < len(formula.at_mosts):
            native.add_at_mosts(formula.at_mosts[self._at_mosts_read :], formula)
            self._at_mosts_read = len(formula.at_mosts)
        # A model ends at the highest variable that the solver has met.
        native.add_cl(native.handle, (formula.top, -formula.top))
        if self._preferred or self._phases_read < len(formula.phases):
            native.setphases(native.handle, formula.phases[self._phases_read :] + self._preferred)
            self._phases_read, self._preferred = len(formula.phases), []

    def solve(self, assumptions: Sequence[int], deadline: Deadline) -> Assignment | None:
        self._catch_up(deadline)
        # Each assumption opens a level, and these solvers size their tables of levels by the variables.
        assumptions = list(dict.fromkeys(assumptions))
        while (status := self._solve_slice(assumptions, deadline)) is None:
            self._open_slices += 1
            deadline.spend(_STEPS_A_SLICE)
            if isinstance(self._native, _Light) and self._open_slices >= self._light_allowance():
                self._hand_over(deadline)
        self._open_slices = 0
        # Read at once: CaDiCaL aborts if asked after another clause has been added.
        if status:
            return set(self._native.model(self._native.handle))
        self._core = (self._native.core(assumptions) or []) if assumptions else []
        return None

    def _solve_slice(self, assumptions: Sequence[int], deadline: Deadline) -> bool | None:
        native = self._native
        if self.formula.top <= Tuning.attended_variables:
            return native.solve_slice(assumptions)
        if not isinstance(native, _Light):
            return self._solve_slice_if_it_fits(assumptions, deadline)
        if not Deadline.enforcer:
            if deadline.end == inf or self._light_slice_fits(deadline):
                return native.solve_slice(assumptions)
            self._hand_over(deadline)
            return None
        from cspuz.engine.backends.detached import call_detached

        try:
            return call_detached(partial(native.solve_slice, assumptions), native.interrupt, deadline)
        except BaseException:
            self._start(_Light())
            raise

    def _hand_over(self, deadline: Deadline) -> None:
        self._start(_Cadical())
        self._catch_up(deadline)

    def _light_slice_fits(self, deadline: Deadline) -> bool:
        """MiniCard's time for an at-most grows with the square of its length, which no budget bounds."""
        longest = max(map(len, map(itemgetter(0), self.formula.at_mosts)), default=0)
        return longest**2 * _AT_MOST_SECONDS_A_PAIR <= max(deadline.remaining(), 0) + _TOLERATED_SECONDS

    def _solve_slice_if_it_fits(self, assumptions: Sequence[int], deadline: Deadline) -> bool | None:
        """CaDiCaL keeps the GIL and cannot be stopped, so a slice that would end late is not begun."""
        expected = self._longest_slice or self.formula.top * _FIRST_SLICE_SECONDS_A_VARIABLE
        if expected > deadline.remaining() + _TOLERATED_SECONDS:
            time.sleep(min(max(deadline.remaining(), 0), _SLICE_SECONDS))
            return None
        start = time.monotonic()
        status = self._native.solve_slice(assumptions)
        self._longest_slice = max(self._longest_slice, time.monotonic() - start)
        return status

    def _light_allowance(self) -> float:
        """A larger formula gets fewer conflicts out of a slice, and costs more to hand over."""
        if self.formula.light:
            return inf
        clauses = len(self.formula.clauses) + sum(len(literals) for literals, _ in self.formula.at_mosts)
        return Tuning.light_slices * (1 + clauses // _CLAUSES_A_SHARE)

    def core(self) -> list[int]:
        return self._core

    def prefer(self, literals: Sequence[int]) -> None:
        self._preferred = list(literals)
