"""Random blocks for Double Choco."""

from __future__ import annotations

from collections.abc import Mapping, Set
from itertools import product
from typing import TYPE_CHECKING, Any

from cspuz.genre import Turn
from cspuz.genre.layouts import Piece, grown
from urlcodecs.geometry import Board, Cell

if TYPE_CHECKING:
    from random import Random

_HALVES = (2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 6, 7)
_TURNS = [Turn(*bits) for bits in product((False, True), repeat=3)]


def block_at(board: Board, random: Random, cell: Cell, free: Set[Cell], _: object) -> Piece | None:
    """Two like parts side by side. Each cell tells whether it is grey."""
    for size in (*random.choices(_HALVES, k=4), 2, 1):
        part = grown(board, cell, size, free, random)
        rest = free - set(part)
        beside = sorted({other for at in part for other in board.neighbors[at] if other in rest})
        for turn in random.sample(_TURNS, len(_TURNS)):
            shape = [turn.vector(*at) for at in part]
            twins = [[(y - b + v, x - a + u) for y, x in shape] for v, u in beside for b, a in shape]
            if twins := [twin for twin in twins if rest >= set(twin)]:
                is_grey = random.random() < 0.5
                return dict.fromkeys(part, is_grey) | dict.fromkeys(random.choice(twins), not is_grey)
    return None


def block_clues(block: Piece, random: Random) -> Mapping[str, Mapping[Cell, Any]]:
    numbered = random.sample(list(block), 1 + (len(block) > 6))
    grey = {cell: True for cell, is_grey in block.items() if is_grey}
    return {"tint": grey, "number": dict.fromkeys(numbered, len(grey))}
