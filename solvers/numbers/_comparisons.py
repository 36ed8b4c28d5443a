"""Rules for `fill_in` that compare a number with its neighbours."""

from collections.abc import Mapping, Sequence
from functools import reduce
from itertools import permutations
from operator import or_

from cspuz.clauses import FALSE, Formula
from cspuz.vocabulary.numbers.filling import Contradiction, NumberRule, Options, PencilMarks
from cspuz.vocabulary.numbers.number_rules import takers
from urlcodecs.geometry import Cell


def _keep(marks: PencilMarks, kept: Mapping[Cell, int]) -> list[Cell]:
    changed = [cell for cell, mask in kept.items() if marks[cell] & ~mask]
    for cell in changed:
        marks[cell] &= kept[cell]
    return changed


class Gap(NumberRule):
    """The numbers of two cells differ by `gap`."""

    def __init__(self, pair: Sequence[Cell], gap: int) -> None:
        self.cells = pair
        self._gap = gap

    def narrow(self, marks: PencilMarks) -> Sequence[Cell]:
        (a, b), gap = self.cells, self._gap
        if gap > (marks[a] | marks[b]).bit_length():
            raise Contradiction
        return _keep(marks, {a: marks[b] << gap | marks[b] >> gap, b: marks[a] << gap | marks[a] >> gap})

    def encode(self, formula: Formula, options: Options) -> None:
        for here, there in permutations(map(options.__getitem__, self.cells)):
            formula.clauses += [
                (-literal, there.get(n - self._gap, FALSE), there.get(n + self._gap, FALSE))
                for n, literal in here.items()
            ]


class Rising(NumberRule):
    """The first cell holds a smaller number than the second."""

    def __init__(self, smaller: Cell, larger: Cell) -> None:
        self.cells = smaller, larger

    def narrow(self, marks: PencilMarks) -> Sequence[Cell]:
        smaller, larger = self.cells
        least, most = marks[smaller] & -marks[smaller], 1 << marks[larger].bit_length() >> 1
        return _keep(marks, {smaller: most - 1, larger: -2 * least})

    def encode(self, formula: Formula, options: Options) -> None:
        smaller, larger = map(options.__getitem__, self.cells)
        if max(smaller) >= min(larger):
            formula.clauses += [(-x, *[y for b, y in larger.items() if a < b]) for a, x in smaller.items()]
            formula.clauses += [(-y, *[x for a, x in smaller.items() if a < b]) for b, y in larger.items()]


class Flanked(NumberRule):
    """The others hold both the number before the cell's and the one after, within `ends` if there are any."""

    def __init__(self, cell: Cell, others: Sequence[Cell], ends: tuple[int, int] = (0, 0)) -> None:
        self.cells = cell, *others
        self._ends = ends

    def narrow(self, marks: PencilMarks) -> Sequence[Cell]:
        offered, (first, last) = reduce(or_, map(marks.__getitem__, self.cells[1:]), 0), self._ends
        return _keep(marks, {self.cells[0]: (offered << 1 | 1 << first) & (offered >> 1 | 1 << last)})

    def encode(self, formula: Formula, options: Options) -> None:
        offered = takers(self.cells[1:], options)
        formula.clauses += [
            (-literal, *offered.get(n + step, ()))
            for n, literal in options[self.cells[0]].items()
            for step, end in zip((-1, 1), self._ends)
            if n != end
        ]
