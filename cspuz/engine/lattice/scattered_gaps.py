"""Connectivity of the true cells of a whole square grid, given that no two false cells share a side."""

from __future__ import annotations

from itertools import compress, count

from cspuz.engine.formula import FALSE, Assignment, Formula
from cspuz.engine.lattice.cell_sets import Lattice, flags, whole_grid
from cspuz.engine.lattice.connected_cells import CellsConnected
from cspuz.engine.tuning import Thresholds
from cspuz.limits import checkpoint


class Tuning(Thresholds):
    # Up to this many possible gaps, chains are ruled out at once, not after a first stray group.
    gaps_chained_at_once = 60


class ConnectedRoundGaps(CellsConnected):
    """The false cells are gaps. Only a chain of them, corner to corner, can part the true cells.

    It does so just if it is a ring or runs from the frame to the frame, and then there are true cells on
    both sides of it, so a cut need name none of those. The grid has two rows and two columns at least.
    """

    def __init__(self, lattice: Lattice) -> None:
        super().__init__(lattice)
        stride = lattice.stride
        board = self._board = whole_grid(len(lattice.literals) // stride, stride - 1)
        self._inner = board & board << 1 & board >> 1 & board << stride & board >> stride
        self._chained = False

    def forbid_strays(self, formula: Formula) -> None:
        lattice = self.lattice
        if (lattice.possible ^ lattice.certain).bit_count() <= Tuning.gaps_chained_at_once:
            self._lead_chains_to_frame(formula)
        formula.clauses += lattice.everywhere(
            [], lattice.steps, self._inner if self._chained else self._board
        )

    def cut(self, true: Assignment, formula: Formula) -> None:
        lattice, board = self.lattice, self._board
        *strays, main = sorted(lattice.parts(lattice.where(true)), key=int.bit_count)
        for part in strays:
            checkpoint()
            near = lattice.grow(part) & board
            beyond = lattice.flood(main, board ^ near)
            formula.clauses.append(lattice.at(near & lattice.grow(beyond)))
        if strays and not self._chained:
            self._lead_chains_to_frame(formula)

    def _lead_chains_to_frame(self, formula: Formula) -> None:
        """Of two gaps that touch, one leans on the other. None leans on two, and none at the frame on any.

        A tree of gaps leans towards its root. A chain between two cells at the frame has a link too many.
        """
        self._chained = True
        table, stride, inner = self.lattice.literals, self.lattice.stride, self._inner
        gaps = self._board & ~self.lattice.certain
        if not gaps & self.lattice.possible:
            return
        leanings: list[list[int]] = []
        for shift in (stride - 1, stride + 1):
            links = gaps & gaps >> shift
            down, up = (self._variables(formula, ends & inner) for ends in (links, links << shift))
            formula.clauses += compress(zip(table, table[shift:], down, up[shift:]), flags(links))
            leanings += down, up
        for ways in compress(zip(*leanings), flags(gaps & inner)):
            if FALSE in ways:
                formula.at_most(list(ways), 1)
            else:
                formula.at_mosts.append((list(ways), 1))

    def _variables(self, formula: Formula, points: int) -> list[int]:
        """By point: a new variable at each of these, and false elsewhere."""
        table = [FALSE] * len(self.lattice.literals)
        for index, variable in zip(compress(count(), flags(points)), formula.news(points.bit_count())):
            table[index] = variable
        return table
