"""Bulbs that light their row and column."""

from __future__ import annotations

from collections.abc import Container
from typing import cast

from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.sightlines import stretches
from urlcodecs.geometry import Cell, Grid

# A longer stretch gets one literal for "lit", so that its cells' clauses stay short.
_SPELLED_OUT_STRETCH = 8


class Beams:
    """The stretches of rows and columns between the blocks, each of which a bulb lights from end to end."""

    def __init__(self, bulb: BoolLayer, blocks: Container[Cell]) -> None:
        self.formula, literal_of = bulb.solver.formula, bulb.literals.__getitem__
        runs = stretches(cast(Grid, bulb.board).lines, blocks)
        self._runs = [(run, list(map(literal_of, run))) for run in runs]

    def hit_no_bulb(self) -> None:
        for _, sources in self._runs:
            self.formula.one_of(sources, or_none=True)

    def reach_every_cell(self) -> None:
        formula = self.formula
        along_row: dict[Cell, list[int]] = {}
        for run, sources in self._runs:
            if len(run) > _SPELLED_OUT_STRETCH:
                # On an open board, greedy guesses work, but guessing "dark" leads into a pigeonhole problem.
                lit = formula.any_of(sources)
                formula.phases += [*sources, lit]
                sources = [lit]
            if run[0] in along_row:
                formula.clauses += [along_row[cell] + sources for cell in run]
            else:
                along_row.update(dict.fromkeys(run, sources))
