"""Shaded cells that share no side and leave the unshaded cells connected."""

from cspuz.clauses import ConnectedRoundGaps
from cspuz.genre import Model, Shortcut
from cspuz.rules.shading import SHADED, SHADED_APART, UNSHADED, UNSHADED_CONNECTED
from cspuz.vocabulary.connectivity import connected, lattice_of
from cspuz.vocabulary.patterns import not_adjacent
from solvers.shading._settling import Settled
from urlcodecs import Puzzle


def _no_parting_chain(m: Model, puzzle: Puzzle) -> None:
    if min(puzzle.grid.size) == 1:
        connected(m.view(UNSHADED))
        return
    joined = ConnectedRoundGaps(lattice_of(m.view(UNSHADED)))
    joined.forbid_strays(m.formula)
    m.formula.wholes.append(joined)


NO_PARTING_CHAIN = Shortcut(_no_parting_chain, replaces=[UNSHADED_CONNECTED], assumes=[SHADED_APART])
"""Only a chain of shaded cells, corner to corner, can part the others."""


class Scattered(Settled):
    """With the steps that follow from `SHADED_APART` and `UNSHADED_CONNECTED`."""

    _chained = 0
    """The shaded cells that `keep_joined` has seen."""

    def state_rules(self, m: Model) -> None:
        """States those two rules, after `follow` with `keep_apart`. With no cell left, a flood does."""
        if self.free:
            not_adjacent(m.view(SHADED))
            _no_parting_chain(m, m.puzzle)
        elif self.flood(self.unshaded & -self.unshaded, self.unshaded) != self.unshaded:
            m.ensure(False)

    def keep_apart(self) -> None:
        self.unshaded |= self.beside(self.shaded) & self.board

    def at_corners(self, cells: int) -> int:
        left, right = self.stride - 1, self.stride + 1
        return (cells << left | cells >> left | cells << right | cells >> right) & self.board

    def chain_of(self, cells: int) -> int:
        """These shaded cells, and those that are linked to them by corners."""
        while more := self.at_corners(cells) & self.shaded & ~cells:
            cells |= more
        return cells

    def keep_joined(self) -> None:
        """A cell stays unshaded if it touches one chain at two corners. The frame is part of a chain."""
        shaded, left, right = self.shaded, self.stride - 1, self.stride + 1
        fresh, self._chained = shaded ^ self._chained, shaded
        seed = shaded & self.rim
        while fresh:
            chain = self.chain_of(seed)
            a, b, c, d = chain << left, chain >> left, chain << right, chain >> right
            closing = (a | b) & (c | d) | a & b | c & d
            if chain & self.rim:
                closing |= (a | b | c | d) & self.rim
            self.unshaded |= closing & self.board & ~shaded
            fresh &= ~chain
            seed = fresh & -fresh
