"""Counts in unary, for constraints that compare them."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import pairwise

from cspuz.clauses import FALSE, TRUE, Formula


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
