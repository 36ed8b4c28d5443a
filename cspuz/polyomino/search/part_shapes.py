"""Candidates for the shape of a division's parts. Every shape that divides the board is among them."""

from __future__ import annotations

from collections.abc import Iterator
from math import log

from cspuz.polyomino.search.bitboard import Bitboard
from cspuz.polyomino.search.motion_search import MotionSearch
from cspuz.polyomino.watch import Watch
from urlcodecs.geometry import Cell


def candidate_shapes(board: Bitboard, parts: int, flips: bool, watch: Watch) -> Iterator[list[Cell]]:
    """Yields connected shapes, some more than once, by whichever search promises to be shorter."""
    area = board.free.bit_count()
    size = area // parts
    # Rectangles come first, so that one division of a large board needs no search.
    for height in range(1, size + 1):
        if size % height == 0:
            yield [divmod(i, size // height) for i in range(size)]
    if size * log(3) <= (parts - 1) * log(area):
        masks = grown_shapes(board, size, watch)
    else:
        masks = MotionSearch(board, parts, flips, watch).shapes()
    yield from map(board.cells, masks)


def grown_shapes(board: Bitboard, size: int, watch: Watch) -> Iterator[int]:
    """Every connected set of `size` cells that holds the first cell, by Redelmeier's method."""
    first = board.free & -board.free
    stack = [(0, first, first)]
    while stack:
        shape, untried, seen = stack.pop()
        watch.tick()
        cell = untried & -untried
        untried ^= cell
        if untried:
            stack.append((shape, untried, seen))
        shape |= cell
        if shape.bit_count() == size:
            yield shape
        elif untried | (fresh := board.beside(cell) & board.free & ~seen):
            stack.append((shape, untried | fresh, seen | fresh))
