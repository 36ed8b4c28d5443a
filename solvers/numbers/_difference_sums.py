"""Bosanowa's model: a number is the sum of its differences from its neighbours.

A set of numbers is a mask, so adding one number to all of a set is a shift.
"""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from itertools import accumulate, compress, product
from operator import and_, ne

from cspuz.clauses import FALSE, Formula, Integer, Sum, Thresholds
from cspuz.limits import checkpoint
from cspuz.vocabulary.layers import ValueLayer
from cspuz.vocabulary.numbers.filling import NumberRule, Options, PencilMarks, numbers_in
from urlcodecs.geometry import Cell, edge_between


class Tuning(Thresholds):
    # A cell with more pencil marks only has its bounds narrowed.
    marks_tried = 6
    # A number with more pencil marks is added up in binary.
    unary_marks = 40


def _mirrored(mask: int, top: int) -> int:
    """`top` less each number of the set that is no larger."""
    return int(f"{mask & (2 << top) - 1:0{top + 1}b}"[::-1], 2)


@lru_cache(maxsize=4096)
def _gaps(mask: int, number: int) -> tuple[int, ...]:
    """How far the numbers of the set lie from this one, if no further than its own size."""
    return numbers_in(mask >> number & (2 << number) - 1 | _mirrored(mask, number))


@lru_cache(maxsize=4096)
def _apart_by(gaps: int, number: int) -> int:
    return gaps << number | _mirrored(gaps, number)


class Balanced(NumberRule):
    """Only strikes out pencil marks. `add_differences` encodes the rule, as neighbours share terms."""

    def __init__(self, cell: Cell, beside: Sequence[Cell]) -> None:
        self.cells = cell, *beside
        self._left: list[int] = []

    def narrow(self, marks: PencilMarks) -> Sequence[Cell]:
        if (masks := list(map(marks.__getitem__, self.cells))) == self._left:
            return ()
        own, *beside = masks
        is_thorough = own.bit_count() <= Tuning.marks_tried
        kept = list(map(and_, masks, (self._supports if is_thorough else self._bounds)(own, beside)))
        if is_thorough:
            self._left = kept
        marks.update(zip(self.cells, kept))
        return list(compress(self.cells, map(ne, masks, kept)))

    @staticmethod
    def _bounds(own: int, beside: Sequence[int]) -> list[int]:
        """Any k neighbours add up to at least k - 1 times the number.

        No neighbour is above twice the number, the number plus another neighbour, or two others.
        """
        rising = sorted(mask.bit_length() - 1 for mask in beside)
        top = min([own.bit_length() - 1, *[total // k for k, total in enumerate(accumulate(rising)) if k]])
        # A neighbour that is itself among the least two is below their sum anyway.
        most = sum(sorted([top, top, *rising[:2]])[:2])
        return [(2 << top) - 1, *[(2 << most) - 1] * len(beside)]

    @staticmethod
    def _supports(own: int, beside: Sequence[int]) -> list[int]:
        kept = [0] * (1 + len(beside))
        for number in numbers_in(own):
            # What may be left of the number for each neighbour, once all the others have taken their gaps.
            wanted, rest = [], 1 << number
            for mask in beside:
                wanted.append(rest)
                gaps = _gaps(mask, number)
                for i in range(len(wanted) - 1):
                    before, after = wanted[i], 0
                    for gap in gaps:
                        after |= before >> gap
                    wanted[i] = after
                before, rest = rest, 0
                for gap in gaps:
                    rest |= before >> gap
            if rest & 1:
                kept[0] |= 1 << number
                for i, left in enumerate(wanted, 1):
                    kept[i] |= _apart_by(left, number)
        return kept

    def encode(self, formula: Formula, options: Options) -> None:
        pass


def _integer(formula: Formula, options: dict[int, int]) -> Integer:
    if len(options) <= Tuning.unary_marks:
        return Integer(formula, sorted(options), options)
    number = Integer(formula, range(min(options), max(options) + 1), binary=True)
    # An option sets each half of the bits through one literal, which takes a fifth of the clauses.
    bits, least = number.literals(), number.values[0]
    for start, part in ((0, bits[: len(bits) // 2]), (len(bits) // 2, bits[len(bits) // 2 :])):
        halves = formula.news(1 << len(part))
        formula.clauses += [
            (-own, halves[(value - least >> start) % len(halves)]) for value, own in options.items()
        ]
        for value, own in enumerate(halves):
            formula.clauses += [(-own, bit if value >> i & 1 else -bit) for i, bit in enumerate(part)]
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
    options = numbers.options
    decided = {cell: min(options[cell]) for cell in beside if len(options[cell]) == 1}
    integer = cache(lambda cell: _integer(formula, options[cell]))
    gap = cache(lambda edge: _difference(formula, *map(integer, edge)))
    for cell, others in beside.items():
        known = [other for other in others if other in decided] if cell in decided else []
        total = -sum([abs(decided[cell] - decided[other]) for other in known])
        if cell in decided and known == others:
            formula.clauses += [()] * (decided[cell] != -total)
        else:
            gaps = [gap(edge_between(cell, other)) for other in others if other not in known]
            terms = [term for each in gaps for term in each.terms(1)]
            formula.wholes.append(Sum([*terms, *integer(cell).terms(-1)], total, total, ()))
