"""What the growth of numbered blocks settles of a shading."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from functools import reduce
from operator import or_

from cspuz.genre import Model
from cspuz.limits import checkpoint
from cspuz.rules.blocks import SHADED_BLOCKS
from cspuz.vocabulary.growth import Growth, grow_all
from solvers.shading._settling import Settled
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell


def settle_blocks_beside(m: Model, puzzle: Puzzle) -> None:
    """An unshaded circle and the blocks beside it make one group, a cell larger than its number."""
    known = Settled(puzzle.grid)
    known.unshaded = sum(map(known.bit, puzzle["number"]))
    totals = {cell: total for cell, total in puzzle["number"].items() if isinstance(total, int)}
    growths = {cell: Growth(known.bit(cell), n + 1, known.board, known.stride) for cell, n in totals.items()}
    _heed_smaller_numbers(known, growths, totals)

    def step(growth: Growth) -> bool:
        if news := growth.narrow(~known.unshaded | growth.seed, known.shaded):
            known.shaded |= growth.core ^ growth.seed
            known.unshaded |= growth.fence
        return news

    if not grow_all(growths.values(), step) or known.shaded & known.unshaded:
        m.ensure(False)
        return
    known.follow(m)
    for cell, total in totals.items():
        m.view(SHADED_BLOCKS).beside(cell, total, growth=growths[cell])


def _heed_smaller_numbers(known: Settled, growths: Mapping[Cell, Growth], totals: Mapping[Cell, int]) -> None:
    """A block beside a smaller number is no larger than that, so it cannot lead far from a larger one."""
    circles: defaultdict[int, int] = defaultdict(int)
    for cell, growth in growths.items():
        if growth.is_worthwhile:
            circles[totals[cell]] |= growth.seed
            growth.room = growth.seed
    allowed = known.free
    for size in sorted(circles):
        checkpoint()
        for cell, growth in growths.items():
            if size <= totals[cell]:
                growth.room |= growth.reach(growth.seed, allowed | growth.seed, size)
        allowed &= ~known.beside(circles[size])


class Islands(Settled):
    """Islands of one clue each, in a connected sea with no 2x2."""

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle.grid)
        self.growths: dict[Cell, Growth] = {
            cell: Growth(self.bit(cell), size if isinstance(size, int) else None, self.board, self.stride)
            for cell, size in puzzle["number"].items()
        }
        self.unshaded = self._owned = sum(map(self.bit, self.growths))

    def settle(self, m: Model) -> bool:
        """Tell the model what follows. Returns whether every island has room."""
        fits = grow_all(self.growths.values(), self._grow, self._fill_the_sea)
        self.follow(m)
        return fits and not self.shaded & self.unshaded

    def _grow(self, growth: Growth) -> bool:
        others = self._owned & ~growth.core
        if news := growth.narrow(~(self.shaded | others | self.beside(others)), self.unshaded):
            self._owned |= growth.core
            self.unshaded |= growth.core
            self.shaded |= growth.fence
        return news

    def _fill_the_sea(self) -> bool:
        """What no island reaches is sea."""
        before = self.shaded, self.unshaded
        self.shaded |= self.board & ~reduce(or_, [growth.room for growth in self.growths.values()])
        self.join_shaded()
        self.thin_shaded()
        return before != (self.shaded, self.unshaded)
