"""Linear constraints, and their encodings in clauses."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise
from typing import NamedTuple

from cspuz.engine.formula import FALSE, TRUE, Formula, Guard, Whole
from cspuz.engine.tuning import Tuning


class Term(NamedTuple):
    """A number in unary: `above[i]` says that it exceeds `values[i]`. The values ascend."""

    values: Sequence[int]
    above: list[int]

    def times(self, factor: int) -> Term:
        if factor == 1:
            return self
        if factor > 0:
            return Term([value * factor for value in self.values], self.above)
        return Term(
            [value * factor for value in self.values[::-1]], [-literal for literal in self.above[::-1]]
        )

    def steps(self) -> Iterator[tuple[int, int]]:
        """Each literal with what it adds to the least value."""
        return zip(self.above, [high - low for low, high in pairwise(self.values)])


class Sum(Whole):
    """The terms add up to at least `low` and at most `high`; None is no bound."""

    def __init__(self, terms: list[Term], low: int | None, high: int | None, unless: Guard) -> None:
        least = sum(term.values[0] for term in terms)
        self.terms = [Term([v - values[0] for v in values], above) for values, above in terms if above]
        self.span = sum(term.values[-1] for term in self.terms)
        self.low = 0 if low is None else max(low - least, 0)
        self.high = self.span if high is None else min(high - least, self.span)
        self.unless = unless

    def encode(self, formula: Formula) -> None:
        if self.low > self.high:
            formula.clauses.append(self.unless)
            return
        if self.low == 0 and self.high == self.span:
            return
        terms = deque(sorted(self.terms, key=lambda term: term.values[-1]))
        if self._too_wide_for_unary():
            self._encode_in_binary(formula)
            return
        while len(terms) > 2:
            terms.append(self._add(formula, terms.popleft(), terms.popleft()))
        self._bound(formula, terms[0], terms[1] if len(terms) > 1 else Term((0,), []))

    @property
    def _cap(self) -> int:
        """Partial sums from here up need not be told apart."""
        return self.high + 1 if self.high < self.span else self.low

    def _too_wide_for_unary(self) -> bool:
        sizes = deque(sorted((term.values[-1], len(term.values)) for term in self.terms))
        while len(sizes) > 2:
            (top_a, count_a), (top_b, count_b) = sizes.popleft(), sizes.popleft()
            if count_a * count_b > Tuning.unary_sum_pairs:
                return True
            sizes.append((top_a + top_b, min(count_a * count_b, top_a + top_b + 1, self._cap + 1)))
        return False

    def _add(self, formula: Formula, a: Term, b: Term) -> Term:
        cap, clauses = self._cap, formula.clauses
        values = sorted({min(x + y, cap) for x in a.values for y in b.values})
        above = list(formula.news(len(values) - 1))
        clauses += [(low, -high) for low, high in pairwise(above)]
        if self.high < self.span:
            reaches = dict(zip(values, [TRUE, *above]))
            right = list(zip(b.values, [TRUE, *b.above]))
            for x, p in zip(a.values, [TRUE, *a.above]):
                clauses += [(-p, -q, reaches[min(x + y, cap)]) for y, q in right if x + y]
        if self.low > 0:
            exceeds = dict(zip(values, [*above, FALSE]))
            right = list(zip(b.values, [*b.above, FALSE]))
            for x, p in zip(a.values, [*a.above, FALSE]):
                clauses += [(p, q, -exceeds[x + y]) for y, q in right if x + y < cap]
        return Term(values, above)

    def _bound(self, formula: Formula, a: Term, b: Term) -> None:
        reaches = [TRUE, *b.above, FALSE]
        for x, (reached, passed) in zip(a.values, pairwise([TRUE, *a.above, FALSE])):
            if self.high < self.span and x + b.values[-1] > self.high:
                formula.clauses.append(
                    (-reached, -reaches[bisect_right(b.values, self.high - x)], *self.unless)
                )
            if x < self.low:
                formula.clauses.append((passed, reaches[bisect_left(b.values, self.low - x)], *self.unless))

    def _encode_in_binary(self, formula: Formula) -> None:
        columns: defaultdict[int, deque[int]] = defaultdict(deque)
        for term in self.terms:
            for literal, weight in term.steps():
                for place in range(weight.bit_length()):
                    if weight >> place & 1:
                        columns[place].append(literal)
        bits = []
        for place in range(self.span.bit_length()):
            column = columns[place]
            while len(column) > 1:
                a, b, c = column.popleft(), column.popleft(), column.popleft() if column else FALSE
                odd = formula.differ(a, b)
                column.append(formula.differ(odd, c))
                columns[place + 1].append(formula.any_of((formula.all_of((a, b)), formula.all_of((odd, c)))))
            bits.append(column[0] if column else FALSE)
        keep_at_most(formula, bits, self.high, self.unless)
        keep_at_most(formula, [-bit for bit in bits], (1 << len(bits)) - 1 - self.low, self.unless)


def keep_at_most(formula: Formula, bits: Sequence[int], bound: int, unless: Guard) -> None:
    """The number with these bits, lowest first, is at most `bound`, which fits in as many."""
    higher = list(unless)
    for place in reversed(range(len(bits))):
        if bound >> place & 1:
            higher.append(-bits[place])
        else:
            formula.clauses.append((*higher, -bits[place]))


def encode_at_most(formula: Formula, literals: list[int], bound: int) -> None:
    """Write an at-most in clauses, for solvers that have no native one."""
    if bound == 2 and len(literals) == 4:
        formula.clauses += combinations([-literal for literal in literals], 3)
        return
    if bound > 1:
        if 2 * bound <= len(literals):
            Sum([Term((0, 1), [literal]) for literal in literals], None, bound, ()).encode(formula)
        else:
            Sum([Term((0, 1), [-literal]) for literal in literals], len(literals) - bound, None, ()).encode(
                formula
            )
        return
    # Pairs within short groups; one literal stands for each finished group in the next.
    group: list[int] = []
    for index, literal in enumerate(literals):
        if len(group) >= 4 and len(literals) - index > 2:
            earlier = formula.new()
            formula.clauses += [(-member, earlier) for member in group]
            group = [earlier]
        formula.clauses += [(-member, -literal) for member in group]
        group.append(literal)
