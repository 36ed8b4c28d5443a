"""The rule of a number that looks along its row and column."""

from __future__ import annotations

from cspuz.checking.sight import count_in_sight
from cspuz.genre import Shortcut, stock
from cspuz.rules.counting import counting
from cspuz.rules.shading import UNSHADED
from cspuz.vocabulary.sightlines import sees

__all__ = ["CELLS_IN_SIGHT", "SIGHTS_TOGETHER"]


CELLS_IN_SIGHT = counting(
    "cells-in-sight",
    "A number counts itself and the cells that it sees along its row and column, up to a shaded one.",
    "数字は、そのマスから上下左右に、黒マスの手前まで見えるマスの数（自分を含む）です。",
    require=lambda m, puzzle, cell, count, when: sees(m.view(UNSHADED), {cell: count}, when=when),
    measure=lambda puzzle, answer, cell: 1 + count_in_sight(answer.view(UNSHADED), cell),
    most=lambda puzzle, cell: stock.cross_size(puzzle),
    fault="A number is not the count of cells that it sees.",
)
SIGHTS_TOGETHER = Shortcut(
    lambda m, puzzle: sees(m.view(UNSHADED), puzzle["number"]), replaces=[CELLS_IN_SIGHT]
)
"""A small number cuts short the sight of a larger one in its line."""
