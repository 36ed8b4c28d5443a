"""Rules for `fill_in` about numbers of any size, which it knows by their rank in a list of `weights`."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence

from cspuz.clauses import FALSE, Formula, Sum, Term, Thresholds
from cspuz.vocabulary.numbers.filling import Contradiction, NumberRule, Options, PencilMarks, numbers_in
from cspuz.vocabulary.numbers.number_rules import takers
from urlcodecs.geometry import Cell

_SPELLED_OUT_TERMS = 3


class Tuning(Thresholds):
    # A weighted sum strikes out pencil marks only up to this total, since each partial sum takes a bit.
    narrowed_total = 100_000


class SharedOut(NumberRule):
    """The cells hold just the numbers of the supply, each as often as it is listed."""

    def __init__(self, cells: Sequence[Cell], supply: Iterable[int], weights: Sequence[int]) -> None:
        self.cells = cells
        self._left = Counter([weights.index(number) + 1 for number in supply])

    def narrow(self, marks: PencilMarks) -> Sequence[Cell]:
        undecided, once, twice = [], 0, 0
        for cell in self.cells:
            mask = marks[cell]
            if mask & (mask - 1):
                undecided.append(cell)
                twice |= once & mask
                once |= mask
            else:
                self._left[mask.bit_length() - 1] -= 1
        self.cells = undecided
        free = sum([1 << rank for rank, count in self._left.items() if count])
        if min(self._left.values(), default=0) < 0 or free & ~once:
            raise Contradiction
        lone = free & ~twice
        kept = {cell: marks[cell] & lone or marks[cell] & free for cell in undecided}
        changed = [cell for cell in undecided if kept[cell] != marks[cell]]
        marks.update(kept)
        return changed

    def encode(self, formula: Formula, options: Options) -> None:
        places = takers(self.cells, options)
        for rank, count in self._left.items():
            formula.exactly(places.get(rank, []), count)


class WeightedSum(NumberRule):
    """The numbers add up to `total`, each cell as often as it is listed. Weights ascend from 0 or more."""

    def __init__(self, cells: Iterable[Cell], total: int, weights: Sequence[int]) -> None:
        self._times = Counter(cells)
        self.cells = list(self._times)
        self._total = total
        self._weights = [0, *weights]

    def narrow(self, marks: PencilMarks) -> Sequence[Cell]:
        total, weights = self._total, self._weights
        if total > Tuning.narrowed_total:
            return ()
        # Sets of partial sums are bit masks: first those that are reached, then those that lead on.
        steps, reached = [], 1
        for cell, times in self._times.items():
            adds = [(r, add) for r in numbers_in(marks[cell]) if (add := weights[r] * times) <= total]
            steps.append((cell, adds, reached))
            before, reached = reached, 0
            for _, add in adds:
                reached |= before << add
        changed, leading = [], 1 << total
        for cell, adds, before in reversed(steps):
            after, leading, kept = leading, 0, 0
            for rank, add in adds:
                if useful := after >> add & before:
                    leading |= useful
                    kept |= 1 << rank
            if kept != marks[cell]:
                marks[cell] = kept
                changed.append(cell)
        return changed

    def encode(self, formula: Formula, options: Options) -> None:
        total, terms = self._total, []
        for cell, times in self._times.items():
            term = {self._weights[rank] * times: literal for rank, literal in options[cell].items()}
            if len(term) == 1:
                total -= min(term)
            else:
                terms.append(term)
        if not terms:
            if total:
                formula.clauses.append(())
        elif len(terms) <= _SPELLED_OUT_TERMS:
            _spell_out(formula, terms, total)
        else:
            formula.wholes.append(Sum([_in_unary(formula, term) for term in terms], total, total, ()))


def _spell_out(formula: Formula, terms: list[dict[int, int]], total: int) -> None:
    """All terms but the widest decide that one."""
    *others, last = sorted(terms, key=len)
    cases: list[tuple[int, tuple[int, ...]]] = [(total, ())]
    for term in others:
        cases = [(rest - add, (*unless, -literal)) for rest, unless in cases for add, literal in term.items()]
    formula.clauses += [(*unless, last.get(rest, FALSE)) for rest, unless in cases]


def _in_unary(formula: Formula, term: dict[int, int]) -> Term:
    above, beyond = [], FALSE
    for literal in reversed(list(term.values())[1:]):
        above.append(beyond := formula.any_of((literal, beyond)))
    formula.clauses += [(-literal, -higher) for literal, higher in zip(term.values(), reversed(above))]
    return Term(list(term), above[::-1])
