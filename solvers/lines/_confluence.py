"""Trails that hang together, though each cell has at most one step out."""

from collections import deque
from itertools import filterfalse

from cspuz.clauses import FALSE, Assignment, Connected, Formula, Thresholds, add_cut
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.lines.trails import Trails
from urlcodecs.geometry import Cell

_REMEMBERED_TRAPS = 200


class Tuning(Thresholds):
    # Candidates whose groups are cut off before their traps are too.
    rounds_before_traps = 3


class Confluence(Connected):
    """Each group of such trails drains into one trap, a cycle or a dead end. So there may be just one trap.

    A cut round a whole group is met by moving any trail that feeds it. A cut round its trap is not.
    """

    def __init__(self, trails: Trails, used: BoolLayer) -> None:
        number, lines = used.board.index, trails.line.literals
        links = [(number[a], number[b], line) for (a, b), line in lines.items() if line != FALSE]
        super().__init__(used.at(used.board.cells).literals, links)
        self._steps, self._used = trails.steps, used.literals
        self._failures = 0
        self._traps: deque[tuple[set[Cell], int]] = deque(maxlen=_REMEMBERED_TRAPS)
        """Sets of cells, each with a literal that is true if trails use the set and never leave it."""

    def cut(self, true: Assignment, formula: Formula) -> None:
        size = formula.size()
        super().cut(true, formula)
        if formula.size() == size:
            return
        self._failures += 1
        for trap in self._traps_in(true) if self._failures > Tuning.rounds_before_traps else ():
            shut = formula.new()
            ways_out = [step for cell in trap for to, step in self._steps[cell].items() if to not in trap]
            add_cut(formula, [self._used[cell] for cell in trap], [shut, *ways_out])
            formula.clauses += [(-shut, -other) for cells, other in self._traps if cells.isdisjoint(trap)]
            self._traps.append((trap, shut))

    def _traps_in(self, true: Assignment) -> list[set[Cell]]:
        after = {cell: to for cell, own in self._steps.items() for to, step in own.items() if step in true}
        seen, traps = set[Cell](), []
        for cell in filterfalse(seen.__contains__, after):
            walk = []
            while cell not in seen:
                seen.add(cell)
                walk.append(cell)
                cell = after.get(cell, cell)
            if cell in walk:
                traps.append(set(walk[walk.index(cell) :]))
        return traps
