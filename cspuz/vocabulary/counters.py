"""Counts in unary, for constraints that compare them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import inf

from cspuz.clauses import FALSE, TRUE, Formula, Sum, Term


def running_counts(formula: Formula, literals: Iterable[int], cap: int) -> list[list[int]]:
    """Entry `[i][n]` says that at least n of the first i literals are true, for n from 0 to `cap`."""
    rows, clauses = [[TRUE, *[FALSE] * cap]], formula.clauses
    for literal in literals:
        row = [TRUE]
        for nearly, already in pairwise(rows[-1]):
            if already == TRUE or FALSE in (literal, nearly):
                row.append(already)
            elif literal == TRUE:
                row.append(nearly)
            else:
                row.append(now := formula.new())
                clauses += (
                    (-already, now),
                    (-nearly, -literal, now),
                    (-now, nearly),
                    (-now, already, literal),
                )
        rows.append(row)
    return rows


def tally_of(
    formula: Formula, literals: Sequence[int], most: int, *, native: float = inf, stepwise: bool = False
) -> list[int]:
    """At most `most` of the literals are true. Entry n says that more than n are.

    A tally longer than `native` adds up in parts, from which a long search learns more than from one count.
    `stepwise` takes many more clauses, but follows each literal as it is set, which hints need.
    """
    if stepwise:
        most = min(most, len(literals))
        _, *counts, too_many = running_counts(formula, literals, most + 1)[-1]
        formula.clauses.append((-too_many,))
        return counts
    tally = list(formula.news(min(most, len(literals))))
    formula.clauses += [(smaller, -larger) for smaller, larger in pairwise(tally)]
    if len(tally) > native:
        terms = [Term((0, 1), [literal]) for literal in literals]
        formula.wholes.append(Sum([*terms, Term(range(len(tally) + 1), tally).times(-1)], 0, 0, ()))
    else:
        formula.exactly([*literals, *[-literal for literal in tally]], len(tally))
    return tally
