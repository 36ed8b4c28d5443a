"""Bulbs that light their row and column."""

from __future__ import annotations

from collections.abc import Container
from typing import cast

from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.sightlines import stretches
from urlcodecs.geometry import Cell, Grid

# A longer stretch gets one literal for "lit", so that its cells' clauses stay short.
_SPELLED_OUT_STRETCH = 8


def light_up(bulb: BoolLayer, blocks: Container[Cell]) -> None:
    """Every cell but the blocks sees a bulb along its row or column, and no bulb sees another."""
    formula, literal_of = bulb.solver.formula, bulb.literals.__getitem__
    along_row: dict[Cell, list[int]] = {}
    for run in stretches(cast(Grid, bulb.board).lines, blocks):
        sources = list(map(literal_of, run))
        if len(run) == 2:
            formula.clauses.append((-sources[0], -sources[1]))
        elif len(run) > 2:
            formula.at_most(sources, 1)
        if len(run) > _SPELLED_OUT_STRETCH:
            # On an open board, greedy guesses work, while guessing "dark" leads into a pigeonhole problem.
            lit = formula.any_of(sources)
            formula.phases += [*sources, lit]
            sources = [lit]
        if run[0] in along_row:
            formula.clauses += [along_row[cell] + sources for cell in run]
        else:
            along_row.update(dict.fromkeys(run, sources))
