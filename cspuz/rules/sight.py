"""The rule of a number that looks along its row and column."""

from __future__ import annotations

from cspuz.genre import Answer, stock
from cspuz.rules.counting import counting
from cspuz.rules.shading import UNSHADED
from cspuz.vocabulary.sightlines import sees
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell

__all__ = ["CELLS_IN_SIGHT"]


def _seen_from(puzzle: Puzzle, answer: Answer, cell: Cell) -> int:
    unshaded, seen = answer.view(UNSHADED), 1
    for dy, dx in ((0, 1), (0, -1), (1, 0), (-1, 0)):
        y, x = cell
        while (y := y + dy, x := x + dx) in unshaded:
            seen += 1
    return seen


CELLS_IN_SIGHT = counting(
    "cells-in-sight",
    "A number counts itself and the cells that it sees along its row and column, up to a shaded one.",
    "数字は、そのマスから上下左右に、黒マスの手前まで見えるマスの数（自分を含む）です。",
    require=lambda m, puzzle, cell, count, when: sees(m.view(UNSHADED), {cell: count}, when=when),
    measure=_seen_from,
    most=lambda puzzle, cell: stock.cross_size(puzzle),
    fault="A number is not the count of cells that it sees.",
)
