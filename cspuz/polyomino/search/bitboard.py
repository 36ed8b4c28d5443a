"""Sets of cells as Python integers, for the searches of `divide`, which try very many shapes."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from cspuz.clauses import CellSets
from cspuz.polyomino.board import TilingBoard
from cspuz.vocabulary.shapes import motions
from urlcodecs.geometry import Cell


class Bitboard(CellSets):
    def __init__(self, board: TilingBoard) -> None:
        self.height, self.width, self.stride = board.height, board.width, board.width + 1
        self.free = self.mask(board.free)

    def mask(self, cells: Iterable[Cell]) -> int:
        return sum([1 << y * self.stride + x for y, x in cells])

    def cells(self, mask: int) -> list[Cell]:
        return [divmod(bit, self.stride) for bit in bits(mask)]

    def orientations(self, cells: list[Cell], *, flips: bool) -> list[int]:
        """A shape's turns and flips that fit in the board's box, sorted, each starting at bit 0."""
        ys, xs = zip(*cells)
        height, width = max(ys) - min(ys) + 1, max(xs) - min(xs) + 1
        upright = height <= self.height and width <= self.width
        lying = width <= self.height and height <= self.width
        found = set()
        for a, b, c, d in motions(flips=flips):
            if upright if a else lying:
                down, across = a * self.stride + c, b * self.stride + d
                offsets = [y * down + x * across for y, x in cells]
                first = min(offsets)
                found.add(sum([1 << offset - first for offset in offsets]))
        return sorted(found)


def bits(mask: int) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest
