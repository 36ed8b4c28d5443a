"""Straight stretches of cells, and what is seen along them."""

from __future__ import annotations

from collections.abc import Container, Iterable, Sequence
from itertools import groupby
from typing import cast

from cspuz.vocabulary.layers import BoolLayer
from urlcodecs.geometry import Cell, Grid

__all__ = ["light_up", "stretches"]

# A longer stretch gets one literal for "lit", so that its cells' clauses stay short.
_SPELLED_OUT_STRETCH = 8


def stretches(lines: Iterable[Sequence[Cell]], blocks: Container[Cell]) -> list[list[Cell]]:
    """The longest runs of each line that hold no block."""
    return [list(run) for line in lines for blocked, run in groupby(line, blocks.__contains__) if not blocked]


def light_up(bulb: BoolLayer, blocks: Container[Cell]) -> None:
    """Every cell but the blocks sees a bulb along its row or column, and no bulb sees another."""
    formula, literal_of = bulb.solver._formula, bulb.literals.__getitem__
    along_row: dict[Cell, list[int]] = {}
    for run in stretches(cast(Grid, bulb.board).lines, blocks):
        sources = list(map(literal_of, run))
        if len(run) > 1:
            formula.at_most(sources, 1)
        if len(run) > _SPELLED_OUT_STRETCH:
            sources = [formula.any_of(sources)]
        if run[0] in along_row:
            formula.clauses += [along_row[cell] + sources for cell in run]
        else:
            along_row.update(dict.fromkeys(run, sources))
