"""Bosanowa's model: a number is the sum of its differences from its neighbours.

A set of numbers is a mask, so adding one number to all of a set is a shift.
"""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import accumulate, product

from cspuz.clauses import FALSE, Formula, Integer, Sum, Thresholds
from cspuz.limits import checkpoint
from cspuz.vocabulary.layers import ValueLayer
from cspuz.vocabulary.numbers.filling import NumberRule, Options, PencilMarks, numbers_in
from urlcodecs.geometry import Cell, edge_between


class Tuning(Thresholds):
    # A cell with more pencil marks only has its bounds narrowed.
    marks_tried = 8
    # A number with more pencil marks is added up in binary.
    unary_marks = 24


def _mirrored(mask: int, top: int) -> int:
    """`top` less each number of the set that is no larger."""
    return int(format(mask & (2 << top) - 1, f"0{top + 1}b")[::-1], 2)


def _sums(limit: int, one: int, other: int) -> int:
    if one.bit_count() > other.bit_count():
        one, other = other, one
    total = 0
    while one:
        total |= other * (lowest := one & -one)
        one ^= lowest
    return total & limit


class Balanced(NumberRule):
    """Only strikes out pencil marks. `add_differences` encodes the rule, as neighbours share terms."""

    def __init__(self, cell: Cell, beside: Sequence[Cell]) -> None:
        self.cells = cell, *beside

    def narrow(self, marks: PencilMarks) -> Sequence[Cell]:
        own, *beside = map(marks.__getitem__, self.cells)
        kept = (
            self._bounds(own, beside) if own.bit_count() > Tuning.marks_tried else self._supports(own, beside)
        )
        changed = [cell for cell, mask in zip(self.cells, kept) if marks[cell] & ~mask]
        marks.update({cell: marks[cell] & mask for cell, mask in zip(self.cells, kept)})
        return changed

    @staticmethod
    def _bounds(own: int, beside: Sequence[int]) -> list[int]:
        """No neighbour is above twice the number, and k neighbours add up to at least k - 1 times it."""
        tops = accumulate(sorted(mask.bit_length() - 1 for mask in beside))
        top = min([own.bit_length() - 1, *[total // k for k, total in enumerate(tops) if k]])
        return [(2 << top) - 1, *[(2 << 2 * top) - 1] * len(beside)]

    @staticmethod
    def _supports(own: int, beside: Sequence[int]) -> list[int]:
        kept = [0] * (1 + len(beside))
        for number in numbers_in(own):
            limit = (2 << number) - 1
            gaps = [(mask >> number | _mirrored(mask, number)) & limit for mask in beside]
            before = list(accumulate(gaps, partial(_sums, limit), initial=1))
            if before[-1] >> number:
                kept[0] |= 1 << number
                after = 1
                for i in reversed(range(len(gaps))):
                    others = _sums(limit, before[i], after)
                    kept[i + 1] |= others | _mirrored(others, number) << number
                    after = _sums(limit, after, gaps[i])
        return kept

    def encode(self, formula: Formula, options: Options) -> None:
        pass


def _integer(formula: Formula, options: dict[int, int]) -> Integer:
    if len(options) <= Tuning.unary_marks:
        return Integer(formula, sorted(options), options)
    number = Integer(formula, range(min(options), max(options) + 1), binary=True)
    for value, literal in options.items():
        offset = value - number.values[0]
        formula.clauses += [
            (-literal, bit if offset >> i & 1 else -bit) for i, bit in enumerate(number.literals())
        ]
    return number


def _difference(formula: Formula, a: Integer, b: Integer) -> Integer:
    most = min(a.values[-1], b.values[-1])
    if a.is_binary or b.is_binary:
        gap, rises = Integer(formula, range(most + 1), binary=most > 0), formula.new()
        for sign in (1, -1):
            formula.wholes.append(
                Sum([*a.terms(sign), *b.terms(-sign), *gap.terms(1)], 0, 0, (-sign * rises,))
            )
        return gap
    gap = Integer(
        formula, sorted({abs(x - y) for x, y in product(a.values, b.values) if abs(x - y) <= min(x, y)})
    )
    for here, there in ((a.direct, b.direct), (b.direct, a.direct)):
        checkpoint()
        formula.clauses += [
            (-literal, -step, there.get(x - d, FALSE), there.get(x + d, FALSE))
            for x, literal in here.items()
            for d, step in gap.direct.items()
        ]
    formula.clauses += [
        (-p, -q, gap.direct.get(abs(x - y), FALSE)) for x, p in a.direct.items() for y, q in b.direct.items()
    ]
    return gap


def add_differences(numbers: ValueLayer, beside: Mapping[Cell, Sequence[Cell]]) -> None:
    formula = numbers.solver.formula
    integers = {cell: _integer(formula, numbers.options[cell]) for cell in beside}
    gaps = {
        (a, b): _difference(formula, integers[a], integers[b]) for a in beside for b in beside[a] if a < b
    }
    for cell, others in beside.items():
        terms = [term for other in others for term in gaps[edge_between(cell, other)].terms(1)]
        formula.wholes.append(Sum([*terms, *integers[cell].terms(-1)], 0, 0, ()))
