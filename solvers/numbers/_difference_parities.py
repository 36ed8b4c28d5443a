"""Which of Bosanowa's numbers are odd.

A difference is odd just when the sum is, so the parities obey linear equations that few patterns meet.
Where they leave all numbers even, the halves obey the same rule, and so on down.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import chain
from typing import NamedTuple

from cspuz.clauses import FALSE, TRUE, Formula
from cspuz.limits import checkpoint
from cspuz.vocabulary.numbers.filling import Contradiction, NumberRule, Options, PencilMarks
from urlcodecs.geometry import Cell

Beside = Mapping[Cell, Sequence[Cell]]


class Pattern(NamedTuple):
    unit: int
    """All numbers are multiples of this power of two."""
    odd: dict[Cell, int]
    """The free bits whose sum tells whether a cell's multiple is odd. Bit 0 stands for the constant 1."""


def _solved(beside: Beside, givens: Mapping[Cell, int]) -> dict[Cell, int] | None:
    """Gaussian elimination. A row is a mask of bits whose sum is even."""
    place = {cell: index for index, cell in enumerate(beside, 1)}
    rows = chain(
        (1 << place[cell] | number & 1 for cell, number in givens.items()),
        (sum([1 << place[b] for b in near]) + (1 - len(near) % 2 << place[a]) for a, near in beside.items()),
    )
    pivots: dict[int, int] = {}
    for row in rows:
        checkpoint()
        while pivot := pivots.get(row.bit_length()):
            row ^= pivot
        if row == 1:
            return None
        pivots[row.bit_length()] = row
    sums = [1]
    for own in (1 << index for index in place.values()):
        checkpoint()
        rest, total = pivots.get(own.bit_length(), 0) & ~own, 0 if own.bit_length() in pivots else own
        while rest:
            total ^= sums[top := rest.bit_length() - 1]
            rest ^= 1 << top
        sums.append(total)
    return dict(zip(place, sums[1:]))


def pattern(beside: Beside, givens: Mapping[Cell, int]) -> Pattern | None:
    """For one group of cells. None if it has no answer, however large the numbers."""
    unit = 1
    while (odd := _solved(beside, {cell: number // unit for cell, number in givens.items()})) is not None:
        if any(odd.values()):
            return Pattern(unit, odd)
        if not givens:
            break
        unit *= 2
    return None


class Parities(NumberRule):
    """Works from the givens alone, so it watches no cell."""

    cells = ()

    def __init__(self, beside: Beside, givens: Mapping[Cell, int]) -> None:
        self._pattern = pattern(beside, givens)

    def narrow(self, marks: PencilMarks) -> Sequence[Cell]:
        if self._pattern is None:
            raise Contradiction
        unit, odd = self._pattern
        periods = max(marks[cell] for cell in odd).bit_length() // (2 * unit) + 1
        even = ((1 << 2 * unit * periods) - 1) // ((1 << 2 * unit) - 1)
        for cell, bits in odd.items():
            marks[cell] &= even << unit * bits if bits < 2 else even | even << unit
        return list(odd)

    def encode(self, formula: Formula, options: Options) -> None:
        @cache
        def is_odd(bits: int) -> int:
            if bits < 2:
                return TRUE if bits else FALSE
            top = 1 << bits.bit_length() - 1
            return formula.new() if bits == top else formula.differ(is_odd(top), is_odd(bits ^ top))

        if self._pattern is None:
            formula.clauses.append(())
            return
        unit, odd = self._pattern
        for cell, bits in odd.items():
            if bits > 1:
                own = is_odd(bits)
                formula.clauses += [
                    (-has, own if n // unit % 2 else -own) for n, has in options[cell].items()
                ]
