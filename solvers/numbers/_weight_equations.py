"""Numbers handed out from a list so that sums come true, solved by elimination if few cases remain."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import compress, islice, product
from math import gcd
from operator import mul

from cspuz.clauses import FALSE, Formula, Thresholds
from cspuz.vocabulary.numbers.filling import Contradiction, NumberRule, Options, PencilMarks
from solvers.numbers._weighted_sums import SharedOut, WeightedSum
from urlcodecs.geometry import Cell

_Row = list[int]
"""A linear equation: the factor of each unknown, then the total."""


class Tuning(Thresholds):
    # Sums over a handed-out list are solved by trying all cases, if elimination leaves at most this many.
    listed_weighings = 30_000
    # With more, the two halves of a case are listed apart and matched, if each has no more than this many.
    halved_weighings = 500_000


def hand_out(
    cells: Sequence[Cell], supply: Sequence[int], sums: Sequence[tuple[Sequence[Cell], int]]
) -> list[NumberRule]:
    """Each cell takes one entry of the supply, and the cells of each sum add up to its total.

    The rules are for `fill_in` with `weights=sorted(set(supply))`.
    """
    weights = sorted(set(supply))
    pivots = _eliminate([[*map(added.count, cells), total] for added, total in [(cells, sum(supply)), *sums]])
    if len(cells) in pivots:
        return [_OneOf(cells, [])]
    if (ways := _solutions(pivots, supply)) is None:
        return [SharedOut(cells, supply, weights), *[WeightedSum(*pair, weights) for pair in sums]]
    rank = {weight: n for n, weight in enumerate(weights, 1)}
    return [_OneOf(cells, [[rank[weight] for weight in way] for way in ways])]


def _eliminate(rows: list[_Row]) -> dict[int, _Row]:
    """Equivalent rows by their pivot, a column that is 0 in the others. A pivot at the total is absurd."""
    pivots: dict[int, _Row] = {}
    for row in rows:
        for column, other in pivots.items():
            if row[column]:
                row = _cancel(row, other, column)
        if any(row):
            column = next(compress(range(len(row)), row))
            pivots = {
                c: _cancel(other, row, column) if other[column] else other for c, other in pivots.items()
            }
            pivots[column] = row
    return pivots


def _cancel(row: _Row, other: _Row, column: int) -> _Row:
    p, q = other[column], row[column]
    row = [p * a - q * b for a, b in zip(row, other)]
    divisor = gcd(*row)
    return [a // divisor for a in row] if divisor > 1 else row


def _solutions(pivots: dict[int, _Row], supply: Sequence[int]) -> list[list[int]] | None:
    """Try every weight in the columns without a pivot, which decide the others. None if that is too much."""
    stock, weights = Counter(supply), sorted(set(supply))
    free = [column for column in range(len(supply)) if column not in pivots]
    # Two rows sift all cases in one go: scaled this far apart, their sum holds only if both do.
    sifted, others = list(pivots)[-2:], list(pivots.items())[:-2]
    sieve = pivots[sifted[0]]
    for column in sifted[1:]:
        scale = sum(map(abs, pivots[column])) * (weights[-1] + 1) + 1
        sieve = [a * scale + b for a, b in zip(sieve, pivots[column])]
    if len(weights) ** len(free) <= Tuning.listed_weighings:
        fitting = dict(zip(_sums(sieve, sifted, weights, 0), product(weights, repeat=len(sifted))))
        rests = _sums([-a for a in sieve], free, weights, sieve[-1])
        cases = zip(product(weights, repeat=len(free)), rests)
        ways = [case + fitting[rest] for case, rest in compress(cases, map(fitting.__contains__, rests))]
    # With fewer equations than free columns, too many cases pass the sieve.
    elif len(pivots) > len(free) and (met := _meet_halfway(sieve, free + sifted, weights)) is not None:
        ways = met
    else:
        return None
    for column, row in others:
        factors, needed = [row[c] for c in free], {row[-1] - row[column] * w: w for w in weights}
        ways = [
            (*way, weight)
            for way in ways
            if (weight := needed.get(sum(map(mul, factors, way)))) is not None
            and way.count(weight) < stock[weight]
        ]
    columns, entries = [*free, *sifted, *[column for column, _ in others]], sorted(supply)
    ways = [way for way in ways if sorted(way) == entries]
    if len(ways) > Tuning.listed_weighings:
        return None
    return [[weight for _, weight in sorted(zip(columns, way))] for way in ways]


def _meet_halfway(row: _Row, columns: list[int], weights: list[int]) -> list[tuple[int, ...]] | None:
    """The weights for these columns that make the row true, or None if there are too many to list."""
    front, back = columns[: len(columns) // 2], columns[len(columns) // 2 :]
    if len(weights) ** len(back) > Tuning.halved_weighings:
        return None
    starts = defaultdict(list)
    for total, start in zip(_sums(row, front, weights, 0), product(weights, repeat=len(front))):
        starts[total].append(start)
    rests = _sums([-a for a in row], back, weights, row[-1])
    ends = compress(zip(product(weights, repeat=len(back)), rests), map(starts.__contains__, rests))
    ways = list(
        islice((start + end for end, rest in ends for start in starts[rest]), Tuning.halved_weighings + 1)
    )
    return ways if len(ways) <= Tuning.halved_weighings else None


def _sums(row: _Row, columns: list[int], weights: list[int], start: int) -> list[int]:
    """What these columns add to `start`, for each choice of weights in the order of `product`."""
    sums = [start]
    for column in columns:
        parts = [row[column] * weight for weight in weights]
        sums = [before + part for before in sums for part in parts]
    return sums


class _OneOf(NumberRule):
    """The cells hold one of the listed rows of numbers."""

    def __init__(self, cells: Sequence[Cell], rows: list[list[int]]) -> None:
        self.cells = cells
        self._rows = rows

    def narrow(self, marks: PencilMarks) -> Sequence[Cell]:
        if not self._rows:
            raise Contradiction
        before = [marks[cell] for cell in self.cells]
        for cell, numbers in zip(self.cells, zip(*self._rows)):
            marks[cell] &= sum([1 << number for number in set(numbers)])
        return [cell for cell, mask in zip(self.cells, before) if marks[cell] != mask]

    def encode(self, formula: Formula, options: Options) -> None:
        chosen = list(formula.news(len(self._rows)))
        formula.clauses.append(chosen)
        for cell, numbers in zip(self.cells, zip(*self._rows)):
            literals = options[cell]
            formula.clauses += [(-choice, literals.get(n, FALSE)) for choice, n in zip(chosen, numbers)]
