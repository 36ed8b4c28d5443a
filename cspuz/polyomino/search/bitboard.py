"""Sets of cells as Python integers, for the searches of `divide`, which try very many shapes."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from cspuz.polyomino.board import TilingBoard
from cspuz.vocabulary.shapes import motions
from urlcodecs.geometry import Cell


class Bitboard:
    """Cell `(y, x)` is bit `y * stride + x`. A spare column keeps a connected set from wrapping round."""

    def __init__(self, board: TilingBoard) -> None:
        self.height, self.width, self.stride = board.height, board.width, board.width + 1
        self.free = self.mask(board.free)

    def mask(self, cells: Iterable[Cell]) -> int:
        return sum([1 << y * self.stride + x for y, x in cells])

    def cells(self, mask: int) -> list[Cell]:
        return [divmod(bit, self.stride) for bit in bits(mask)]

    def beside(self, mask: int) -> int:
        """The neighbours of these cells, on the board or not."""
        return mask << 1 | mask >> 1 | mask << self.stride | mask >> self.stride

    def flood(self, seed: int, within: int) -> int:
        """All of `within` that is connected to a cell of `seed` in it."""
        stride = self.stride
        grown = seed & within
        while True:
            # The carry of the sum runs to the right end of each stretch of cells in one step.
            seed = ((within + grown) ^ within) & within | grown
            if (grown := (seed | seed >> 1 | seed << stride | seed >> stride) & within) == seed:
                return seed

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
