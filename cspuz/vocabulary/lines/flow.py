"""Lines that run one way, and what is counted along them."""

from __future__ import annotations

from collections.abc import Callable, Container

from cspuz.clauses import FALSE, TRUE
from cspuz.vocabulary.layers import BoolLayer
from urlcodecs.geometry import DIRECTIONS, Cell

Pass = tuple[Cell, bool]
"""A cell, and whether this is the level one of two passes through it."""


class Flow:
    """Gives a direction to lines that do not branch. In `straights` they go straight, and may cross."""

    def __init__(self, line: BoolLayer, straights: Container[Cell] = ()) -> None:
        self.line, self.formula, self._straights = line, line.solver.formula, straights
        self.steps: dict[tuple[Cell, Cell], int] = {}
        """Whether a line runs from the first cell to the second."""
        formula, steps = self.formula, self.steps
        for (a, b), link in line.literals.items():
            if link != FALSE:
                on, back = steps[a, b], steps[b, a] = formula.news(2)
                formula.clauses += ((-on, -back), (-on, link), (-back, link), (-link, on, back))
        for cell in line.board.cells:
            ins = [steps.get((way.opposite.step(cell), cell), FALSE) for way in DIRECTIONS]
            outs = [steps.get((cell, way.step(cell)), FALSE) for way in DIRECTIONS]
            if cell in straights:
                formula.clauses += [clause for a, b in zip(ins, outs) for clause in ((-a, b), (a, -b))]
            else:
                formula.at_most(ins, 1)
                formula.at_most(outs, 1)

    def require(self, here: Cell, ahead: Cell) -> None:
        self.formula.clauses.append((self.steps.get((here, ahead), FALSE),))

    def forbid_against(self, here: Cell, ahead: Cell) -> None:
        """A line between the two cells, if there is one, runs this way."""
        self.formula.clauses.append((-self.steps.get((ahead, here), FALSE),))

    def pass_of(self, cell: Cell, neighbor: Cell) -> Pass:
        return cell, cell in self._straights and cell[0] == neighbor[0]


class Tally:
    """How many of the steps that `count` a path has made on reaching each pass, from `first` at its start."""

    def __init__(self, flow: Flow, start: Cell, first: int, counts: Callable[[Cell, Cell], bool]) -> None:
        self._formula, self._start, self._first = flow.formula, (start, False), first
        self._steps = []
        self._links = []
        for (a, b), step in flow.steps.items():
            ends = flow.pass_of(a, b), flow.pass_of(b, a)
            if counts(a, b) or counts(b, a):
                self._steps.append((*ends, step, counts(a, b)))
            elif a < b:
                self._links.append((*ends, flow.line.literals[a, b], False))
        passes = [self._start, *[end for move in self._steps + self._links for end in move[:2]]]
        self._levels = [dict.fromkeys(passes, TRUE)]

    def is_not(self, at: Pass, count: int) -> list[int]:
        """Two literals, both false just if that is the count there."""
        while len(self._levels) <= count + 1:
            self._add_level()
        return [-self._levels[count].get(at, FALSE), self._levels[count + 1].get(at, FALSE)]

    def _add_level(self) -> None:
        """Where the count is at least one more than on the level below."""
        below, clauses = self._levels[-1], self._formula.clauses
        level = dict(zip(below, self._formula.news(len(below))))
        level[self._start] = TRUE if self._first >= len(self._levels) else FALSE
        if len(self._levels) > 1:
            clauses += [(-reached, below[at]) for at, reached in level.items()]
        for a, b, made, counts in self._steps + self._links:
            before = (below if counts else level)[a]
            clauses += ((-made, -before, level[b]), (-made, before, -level[b]))
        self._levels.append(level)
