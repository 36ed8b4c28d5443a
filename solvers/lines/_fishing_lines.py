"""Lines that run from rods to fish, one way, and how far each cell is from the end of its line."""

from __future__ import annotations

from collections.abc import Collection

from cspuz.clauses import FALSE, TRUE
from cspuz.vocabulary.connectivity import Network
from cspuz.vocabulary.layers import BoolLayer
from urlcodecs.geometry import Cell


class FishingLines:
    """Each true edge lies on a path from one of the `rods` to one of the `fish`, and each of those on one."""

    def __init__(self, lines: BoolLayer, rods: Collection[Cell], fish: Collection[Cell]) -> None:
        formula = self._formula = lines.solver.formula
        self._fish = fish
        self._leaving: dict[Cell, dict[Cell, int]] = {cell: {} for cell in (*lines.board.cells, *rods)}
        self._entering: dict[Cell, dict[Cell, int]] = {cell: {} for cell in self._leaving}
        for edge, line in lines.literals.items():
            if line != FALSE:
                ways = [(a, b) for a, b in (edge, edge[::-1]) if a not in fish and b not in rods]
                steps = [line] if len(ways) == 1 else list(formula.news(len(ways)))
                if len(ways) != 1:
                    formula.exactly([*steps, -line], 1)
                for (a, b), step in zip(ways, steps):
                    self._leaving[a][b] = self._entering[b][a] = step
        self.used = BoolLayer.new(
            lines.solver, lines.board, list(self._leaving), dict.fromkeys((*rods, *fish), True)
        )
        """The cells that have a line."""
        for cell, used in self.used.literals.items():
            for steps_at, ends in ((self._leaving, fish), (self._entering, rods)):
                if cell not in ends:
                    formula.exactly([*steps_at[cell].values(), -used], 1)
        lines.solver.ensure(len(rods) == len(fish))
        Network(lines.solver, self.used).link_across(lines).reach(iter(rods))
        self._left: dict[Cell, dict[int, int]] = {cell: {} for cell in self._leaving}
        self._reaching = [set(fish)]
        """For 0, 1, 2, ... the cells from which a walk of just so many steps ends at a fish."""

    def steps_left(self, start: Cell, count: int) -> int:
        """A literal that makes the line go on from this cell for just so many steps.

        All rods share these, and there is none where no fish is that far away.
        """
        if count >= len(self._left):
            return FALSE
        while len(self._reaching) <= count:
            self._reaching.append({before for cell in self._reaching[-1] for before in self._entering[cell]})
        fresh: list[tuple[Cell, int]] = []

        def literal(cell: Cell, left: int) -> int:
            if cell not in self._reaching[left]:
                return FALSE
            if left not in self._left[cell]:
                self._left[cell][left] = self._formula.new() if left else TRUE
                fresh.append((cell, left))
            return self._left[cell][left]

        first, clauses = literal(start, count), self._formula.clauses
        for cell, left in fresh:
            if left:
                own, onward = (
                    self._left[cell][left],
                    {step: literal(other, left - 1) for other, step in self._leaving[cell].items()},
                )
                clauses += [(-own, -step, after) for step, after in onward.items()]
                clauses += ((-own, *onward.values()), (-own, *onward))
        return first

    def measure_every_cell(self, all_rods_measured: bool) -> None:
        """What follows once the rods have their `steps_left`: each cell has just one distance."""
        formula = self._formula
        for cell, own in self._left.items():
            formula.at_most(list(own.values()), 1)
            if all_rods_measured:
                formula.clauses.append((-self.used.literals[cell], *own.values()))
            for left, literal in own.items() if all_rods_measured and self._entering[cell] else ():
                sources = {
                    step: self._left[other].get(left + 1, FALSE)
                    for other, step in self._entering[cell].items()
                }
                formula.clauses += [(-literal, -step, before) for step, before in sources.items()]
                formula.clauses.append((-literal, *sources.values()))
