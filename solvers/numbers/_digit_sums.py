"""Different digits with a given sum, as a choice between the sets of digits that make it."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from itertools import combinations

from cspuz.clauses import Formula
from cspuz.vocabulary.numbers.filling import Contradiction, NumberRule, Options, PencilMarks
from cspuz.vocabulary.numbers.number_rules import takers
from urlcodecs.geometry import Cell


@cache
def _digit_sets(count: int) -> dict[int, list[int]]:
    """The sets of that many digits, as masks, by their sum."""
    sets: dict[int, list[int]] = {}
    for digits in combinations(range(1, 10), count):
        sets.setdefault(sum(digits), []).append(sum(1 << digit for digit in digits))
    return sets


class DigitSum(NumberRule):
    """The cells hold different digits from 1 to 9 that add up to `total`."""

    def __init__(self, cells: Sequence[Cell], total: int) -> None:
        self.cells = cells
        self._sets = _digit_sets(len(cells)).get(total, [])
        """What `cells` may hold between them. A decided cell drops out, and takes its digit along."""

    def narrow(self, marks: PencilMarks) -> Sequence[Cell]:
        sets, undecided, offered, twice = self._sets, [], 0, 0
        for cell in self.cells:
            mask = marks[cell]
            if mask & (mask - 1):
                undecided.append(cell)
                twice |= offered & mask
                offered |= mask
            else:
                sets = [digits ^ mask for digits in sets if digits & mask]
        self.cells = undecided
        if len(undecided) == 2:
            return self._narrow_pair(marks, sets)
        self._sets = sets = [digits for digits in sets if digits & offered == digits]
        if not sets:
            raise Contradiction
        possible, needed = 0, offered
        for digits in sets:
            possible |= digits
            needed &= digits
        lone, changed = needed & ~twice, []
        if lone or possible != offered:
            for cell in undecided:
                mask = marks[cell]
                if (kept := mask & lone or mask & possible) != mask:
                    marks[cell] = kept
                    changed.append(cell)
        return changed

    def _narrow_pair(self, marks: PencilMarks, sets: list[int]) -> Sequence[Cell]:
        a, b = self.cells
        old_a, old_b, new_a, new_b = marks[a], marks[b], 0, 0
        for digits in sets:
            low = digits & -digits
            high = digits ^ low
            if old_a & low and old_b & high:
                new_a |= low
                new_b |= high
            if old_a & high and old_b & low:
                new_a |= high
                new_b |= low
        self._sets, marks[a], marks[b] = sets, new_a, new_b
        return () if new_a == old_a and new_b == old_b else self.cells

    def encode(self, formula: Formula, options: Options) -> None:
        sets, clauses = self._sets, formula.clauses
        if sets == [0]:
            return
        places = takers(self.cells, options)
        offered = sum([1 << digit for digit in places])
        sets = [digits for digits in sets if digits & offered == digits]
        chosen = list(formula.news(len(sets)))
        clauses.append(chosen)
        for digit, literals in places.items():
            reasons = [choice for choice, digits in zip(chosen, sets) if digits >> digit & 1]
            if len(reasons) == len(sets):
                clauses.append(literals)
                formula.one_of(literals, or_none=True)
            else:
                used = formula.any_of(reasons)
                formula.exactly([*literals, -used], 1)
