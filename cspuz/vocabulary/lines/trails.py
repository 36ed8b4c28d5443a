"""Paths that have a direction: beams, and the tracks of moving pieces."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from typing import TYPE_CHECKING

from cspuz.engine.formula import FALSE, TRUE
from cspuz.vocabulary.layers import BoolLayer
from urlcodecs.geometry import Cell, Grid

if TYPE_CHECKING:
    from cspuz.solver import Solver


class Trails:
    """Steps from cell to cell. No cell is left twice, and only the `starts` may be entered more than once.

    Any other cell is left only if it is entered. Closed loops are not ruled out: use a `Network` for that.
    """

    def __init__(
        self,
        solver: Solver,
        grid: Grid,
        moves: Mapping[Cell, Sequence[Cell]],
        starts: Collection[Cell],
        *,
        open_ends: bool = True,
    ) -> None:
        """`moves` lists, for each cell that a trail may use, the neighbours that it may step to.

        Without `open_ends`, a trail can only end on a start.
        """
        self._solver, self._starts, formula = solver, starts, solver._formula
        self._out = {cell: dict(zip(ahead, formula.news(len(ahead)))) for cell, ahead in moves.items()}
        self._in: dict[Cell, list[int]] = {cell: [] for cell in moves}
        lines = dict.fromkeys(grid.edges, FALSE)
        for cell, steps in self._out.items():
            for other, step in steps.items():
                self._in[other].append(step)
                back = self._out[other].get(cell)
                if back is None:
                    lines[(cell, other) if cell < other else (other, cell)] = step
                elif cell < other:
                    line = lines[cell, other] = formula.new()
                    formula.clauses += ((-step, -back), (-step, line), (-back, line), (-line, step, back))
        self.line = BoolLayer(solver, grid, lines)
        """The inner edges that a step crosses."""
        self.entered = BoolLayer.new(solver, grid, list(moves))
        """The cells that a trail steps into."""
        self.left = BoolLayer.new(solver, grid, list(moves))
        """The cells that a trail steps out of."""
        for cell, steps in self._out.items():
            entered, left = self.entered.literals[cell], self.left.literals[cell]
            self._one_if(left, list(steps.values()))
            if cell in starts:
                self.entered.literals[cell] = formula.any_of(self._in[cell])
            else:
                self._one_if(entered, self._in[cell])
                formula.clauses.append((-left, entered))
                if not open_ends:
                    formula.clauses.append((left, -entered))

    def _one_if(self, total: int, steps: list[int]) -> None:
        formula, literals = self._solver._formula, [*steps, -total]
        formula.clauses.append(literals)
        if len(steps) > 1:
            formula.at_mosts.append((literals, 1))
        elif steps:
            formula.clauses.append((-steps[0], total))

    def turning(self) -> BoolLayer:
        """Of the cells that a trail passes through, starts aside, those where it turns."""
        cells = [cell for cell in self._out if cell not in self._starts]
        turns = BoolLayer.new(self._solver, self.line.board, cells)
        for cell, turn in turns.literals.items():
            up, down, left, right = self.line.at(Grid.sides_of(cell)).literals
            self._solver._formula.clauses += (
                (turn, -up, down), (turn, up, -down), (turn, -left, right), (turn, left, -right),
                (-turn, up, down), (-turn, left, right), (-turn, -up, -down), (-turn, -left, -right),
            )  # fmt: skip
        return turns

    def count(self, totals: Mapping[Cell, int], counted: BoolLayer | None = None) -> None:
        """The trail from each of these starts enters that many cells, or that many true ones of `counted`.

        A start at which it ends is not counted.
        """
        formula, starts = self._solver._formula, self._starts
        clauses = formula.clauses
        # to_go[cell][n] is implied where the trail has n cells to count after this one.
        to_go: dict[Cell, dict[int, int]] = {cell: {-1: FALSE} for cell in self._out}
        queue = [(cell, total, TRUE) for cell, total in totals.items()]
        if any(total > len(to_go) for total in totals.values()):
            clauses.append(())
            return
        for cell, rest, state in queue:
            if rest:
                clauses.append((-state, self.left.literals[cell]))
            for other, step in self._out[cell].items():
                if other in starts:
                    if rest:
                        clauses.append((-state, -step))
                    continue
                counts, states = TRUE if counted is None else counted.literals[other], to_go[other]
                for after, unless in ((rest - 1, -counts), (rest, counts)):
                    if unless != TRUE:
                        if after not in states:
                            states[after] = formula.new()
                            queue.append((other, after, states[after]))
                        clauses.append((-state, -step, unless, states[after]))
        for states in to_go.values():
            formula.at_most(list(states.values())[1:], 1)
