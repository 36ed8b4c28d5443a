"""A rule on a few Booleans, given as the list of what it allows."""

from __future__ import annotations

from collections.abc import Iterable
from functools import reduce
from operator import and_, itemgetter, neg
from typing import TYPE_CHECKING

from cspuz.clauses import FALSE, TRUE
from cspuz.vocabulary.layers import Bools

if TYPE_CHECKING:
    from cspuz.solver import Solver

__all__ = ["Table"]


class Table:
    """The allowed rows of `width` Booleans (up to about 12), each as an int with Boolean i in bit i.

    It compiles to short clauses with no extra variable, so make one and use it many times. Say that it is a
    `ring` if turning any row's Booleans round gives another row: it then compiles much sooner.
    """

    def __init__(self, width: int, rows: Iterable[int], *, ring: bool = False) -> None:
        everything = (1 << (1 << width)) - 1
        allowed = sum(1 << row for row in set(rows))
        # Sets of rows are bit masks. Term i holds where Boolean i is false, term width + i where it is true.
        ones = [everything // ((1 << (1 << i)) + 1) << (1 << i) for i in range(width)]
        terms = [everything ^ mask for mask in ones] + ones
        self._clauses = []
        uncovered = everything ^ allowed
        while uncovered:
            row = uncovered.bit_length() - 1
            start = [i + width * (row >> i & 1) for i in range(width)]
            cubes = [
                _widened(start[i:] + start[:i], terms, everything, allowed) for i in range(0, width or 1, 3)
            ]
            cube, _ = min(cubes, key=lambda pair: (len(pair[0]), -(pair[1] & uncovered).bit_count()))
            for turn in range(width if ring else 1):
                turned = [term - term % width + (term + turn) % width for term in cube]
                covered = reduce(and_, map(terms.__getitem__, turned), everything)
                if covered & uncovered:
                    uncovered &= ~covered
                    # The padding is a false literal that keeps `itemgetter` returning a tuple.
                    self._clauses.append(itemgetter(*turned, *[-1] * (2 - len(turned))))

    def require(self, solver: Solver, booleans: Bools) -> None:
        literals = [*booleans.literals, *map(neg, booleans.literals), FALSE]
        solver.formula.clauses += [own for clause in self._clauses if TRUE not in (own := clause(literals))]


def _widened(cube: list[int], terms: list[int], everything: int, allowed: int) -> tuple[list[int], int]:
    """Drop terms, in order, while the cube still meets no allowed row. Also returns its rows."""
    later = [everything]
    for term in reversed(cube):
        later.append(later[-1] & terms[term])
    kept, rows = [], everything
    for term, rest in zip(cube, reversed(later[:-1])):
        if rows & rest & allowed:
            kept.append(term)
            rows &= terms[term]
    return kept, rows
