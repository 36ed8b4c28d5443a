"""A model as the backends see it: clauses, at-most constraints, and constraints that stay whole."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from itertools import combinations
from math import comb
from typing import Final, NamedTuple

from cspuz.engine.tuning import Tuning
from cspuz.limits import checkpoint

TRUE: Final = 1
FALSE: Final = -1

Clause = Sequence[int]
Guard = tuple[int, ...]
"""Literals that excuse a constraint: it must hold unless one of them is true."""
Assignment = set[int]
"""The true literals, negative ones included."""


class Whole:
    """A constraint that each backend lowers in its own way: natively, eagerly or by cuts."""

    lazy = False
    """Whether to try `cut` before `encode`."""
    encoded = False

    def encode(self, formula: Formula) -> None:
        """Add constraints that say all of this one."""
        raise NotImplementedError

    def cut(self, true: Assignment, formula: Formula) -> None:
        """If the assignment breaks this constraint, add implied clauses that exclude it."""
        raise NotImplementedError


class Outline(NamedTuple):
    """A coarser view of a formula. If that has a solution, `detail` has one whose keys solve this too."""

    formula: Formula
    keys: list[int]
    detail: Callable[[], tuple[Formula, list[int]]]
    """Builds the finer formula anew, without hunches, and with its own literal for each key."""


class Hunch(NamedTuple):
    """A literal to assume before searching freely, because it makes a solution easier to find."""

    literal: int
    exceptions: Callable[[], Formula] | None = None
    """Builds a formula that has a solution if any solution lacks the literal. Otherwise it is a fact."""
    outline: Callable[[], Outline] | None = None
    """Builds an outline of the exceptions, for when they are slow to rule out."""


class Formula:
    """Only ever grows, so a backend catches up by reading the tails of the lists."""

    def __init__(self) -> None:
        self.top = TRUE
        self.clauses: list[Clause] = [(TRUE,)]
        self.at_mosts: list[tuple[list[int], int]] = []
        """Each over distinct variables, with a bound from 1 to two less than their number."""
        self.wholes: list[Whole] = []
        self.rules: list[Callable[[Assignment], None]] = []
        """Lazy rules. One rejects an assignment by adding to the formula."""
        self.phases: list[int] = []
        """Literals worth trying first."""
        self.hunches: list[Hunch] = []
        """Tried in order. The search for one's exceptions may add more."""
        self.guesses: list[Callable[[], Iterable[Sequence[int]]]] = []
        """Called only if a search stalls. A guess is literals to assume for a turn. An empty one passes."""
        self.light = False
        """Whether the light solver is known to be the quicker one, however long the search."""
        self.learnt = 0
        """How much of `size` searches have added. The rest was stated."""
        self.torn = False
        """Whether an addition was cut short, which may have left variables without their meaning."""

    def size(self) -> int:
        return len(self.clauses) + len(self.at_mosts) + len(self.wholes)

    def new(self) -> int:
        if not self.top & 63:
            checkpoint()
        self.top += 1
        return self.top

    def news(self, count: int) -> range:
        checkpoint()
        self.top += count
        return range(self.top - count + 1, self.top + 1)

    def any_of(self, literals: Iterable[int]) -> int:
        """A literal that is true exactly when one of these is."""
        open_ = [literal for literal in literals if literal != FALSE]
        if len(open_) < 2:
            return open_[0] if open_ else FALSE
        if TRUE in open_:
            return TRUE
        result = self.new()
        self.clauses += [(-literal, result) for literal in open_]
        self.clauses.append((-result, *open_))
        return result

    def all_of(self, literals: Iterable[int]) -> int:
        """A literal that is true exactly when all of these are."""
        open_ = [literal for literal in literals if literal != TRUE]
        if len(open_) < 2:
            return open_[0] if open_ else TRUE
        if len(open_) > 2 or FALSE in open_:
            return -self.any_of([-literal for literal in open_])
        (a, b), lacking = open_, self.new()
        self.clauses += ((a, lacking), (b, lacking), (-lacking, -a, -b))
        return -lacking

    def differ(self, a: int, b: int) -> int:
        """A literal that is true exactly when one of the two is and the other is not."""
        if a in (TRUE, FALSE):
            return -a * b
        if b in (TRUE, FALSE):
            return -b * a
        result = self.new()
        self.clauses += ((-a, -b, -result), (a, b, -result), (a, -b, result), (-a, b, result))
        return result

    def at_most(self, literals: list[int], bound: int, unless: Guard = ()) -> None:
        """At most `bound` are true, repeats counting each time. The list must not change afterwards."""
        checkpoint()
        variables = set(map(abs, literals))
        if TRUE in variables:
            bound -= literals.count(TRUE)
            literals = [literal for literal in literals if not FALSE <= literal <= TRUE]
            variables.remove(TRUE)
        count = len(literals)
        if bound >= count:
            return
        if bound < 0:
            self.clauses.append(unless)
        elif bound == 0:
            self.clauses += [(-literal, *unless) for literal in literals]
        elif bound == count - 1:
            self.clauses.append([*unless, *[-literal for literal in literals]])
        elif not unless and len(variables) == count:
            self.at_mosts.append((literals, bound))
        elif count < 32 and comb(count, bound + 1) <= Tuning.spelled_out_clauses:
            negated = [-literal for literal in literals]
            self.clauses += [unless + subset for subset in combinations(negated, bound + 1)]
        else:
            self._awkward_at_most(literals, bound, unless)

    def _awkward_at_most(self, literals: list[int], bound: int, unless: Guard) -> None:
        """Native at-mosts take no guard and no repeated variable, so stand-ins take their place."""
        distinct, seen = [], set()
        for literal in literals:
            if abs(literal) in seen:
                self.clauses.append((-literal, literal := self.new()))
            seen.add(abs(literal))
            distinct.append(literal)
        if unless:
            slack = self.news(len(distinct) - bound)
            self.clauses += [(filler, *unless) for filler in slack]
            bound = len(distinct)
            distinct += slack
        self.at_most(distinct, bound)

    def one_of(self, literals: list[int], *, or_none: bool = False) -> None:
        """Just one is true. Quicker than `exactly`, for literals of which no two share a variable."""
        if (count := len(literals)) == 2:
            self.clauses.append((-literals[0], -literals[1]))
        elif count > 2 and TRUE not in literals and FALSE not in literals:
            self.at_mosts.append((literals, 1))
        elif count > 2:
            self.at_most(literals, 1)
        if not or_none:
            self.clauses.append(literals)

    def at_least(self, literals: list[int], bound: int, unless: Guard = ()) -> None:
        if bound == 1:
            self.clauses.append((*literals, *unless))
        elif bound > 1:
            self.at_most([-literal for literal in literals], len(literals) - bound, unless)

    def exactly(self, literals: list[int], count: int, unless: Guard = ()) -> None:
        self.at_most(literals, count, unless)
        self.at_least(literals, count, unless)
