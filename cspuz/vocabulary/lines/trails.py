"""Paths that have a direction: beams, and the tracks of moving pieces."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from cspuz.clauses import FALSE, TRUE, Guard, Thresholds
from cspuz.expr import BoolExprLike
from cspuz.vocabulary.layers import BoolLayer
from urlcodecs.geometry import Cell, Grid

if TYPE_CHECKING:
    from cspuz.solver import Solver


class Tuning(Thresholds):
    # A trail counts down its steps or turns from up to this many; a longer one adds up its cells.
    counted_down_trail = 16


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
        self._solver, self._starts, formula = solver, starts, solver.formula
        self._open_ends = open_ends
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

    def step(self, cell: Cell, ahead: Cell) -> int:
        """The literal that says a trail steps from one cell to the other."""
        return self._out.get(cell, {}).get(ahead, FALSE)

    def _one_if(self, total: int, steps: list[int]) -> None:
        formula, literals = self._solver.formula, [*steps, -total]
        formula.clauses.append(literals)
        if len(steps) > 1:
            formula.at_mosts.append((literals, 1))
        elif steps:
            formula.clauses.append((-steps[0], total))

    @cached_property
    def turning(self) -> BoolLayer:
        """Of the cells that a trail passes through, starts aside, those where it turns."""
        cells = [cell for cell in self._out if cell not in self._starts]
        turns = BoolLayer.new(self._solver, self.line.board, cells)
        sides = dict(zip(self.line.board.cells, self.line.sides_by_cell()))
        for cell, turn in turns.literals.items():
            up, down, left, right = sides[cell]
            self._solver.formula.clauses += (
                (turn, -up, down), (turn, up, -down), (turn, -left, right), (turn, left, -right),
                (-turn, up, down), (-turn, left, right), (-turn, -up, -down), (-turn, -left, -right),
            )  # fmt: skip
        return turns

    def count(self, totals: Mapping[Cell, int], *, turns: bool = False) -> None:
        """The trail from each of these starts enters that many cells, or with `turns`, turns that often.

        A start at which it ends is not counted. Closed loops must be ruled out.
        """
        counted = self.turning.literals if turns else dict.fromkeys(self._out, TRUE)
        # A trail that must set out along one axis ends along the axis that its number of turns decides.
        last_axes = {
            start: (_axis(start, *self._out[start]) + total) % 2
            for start, total in totals.items()
            if turns and len(self._out[start]) == 1
        }
        if not self._open_ends:
            for axis in {axis for start, axis in last_axes.items() if totals[start]}:
                self._arrive_along(axis)
        short = {start: total for start, total in totals.items() if total <= Tuning.counted_down_trail}
        self._count_down(short, counted, last_axes)
        for start, total in totals.items():
            if start not in short:
                self._count_owned(start, total, counted, last_axes.get(start))

    def count_one(self, start: Cell, total: int, when: BoolExprLike, *, turns: bool = False) -> None:
        """`count` for one trail, binding only while `when` holds."""
        if start not in self._starts:
            raise ValueError(f"no trail starts at {start}")
        counted = self.turning.literals if turns else dict.fromkeys(self._out, TRUE)
        self._count_owned(start, total, counted, None, self._solver.unless(when))

    def _arrive_along(self, axis: int) -> None:
        """Some trail does. Solvers are slow to see that a trail has to end."""
        self._solver.formula.clauses.append(
            [
                step
                for cell, steps in self._out.items()
                for other, step in steps.items()
                if other in self._starts and _axis(cell, other) == axis
            ]
        )

    def _count_owned(
        self, start: Cell, total: int, counted: Mapping[Cell, int], last_axis: int | None, unless: Guard = ()
    ) -> None:
        formula = self._solver.formula
        passed = [cell for cell in self._out if cell not in self._starts]
        owned = dict(zip(passed, formula.news(len(passed))))
        formula.clauses += [(-own, self.entered.literals[cell]) for cell, own in owned.items()]
        for cell, steps in self._out.items():
            here = TRUE if cell == start else owned.get(cell, FALSE)
            for other, step in steps.items():
                if other in owned:
                    formula.clauses += ((-step, -here, owned[other]), (-step, here, -owned[other]))
                elif last_axis not in (None, _axis(cell, other)):
                    formula.clauses.append((-step, -here))
        # The shortest loops are the cheapest way to make up the count.
        for nw, ne, sw, se in self.line.board.junctions:
            if owned.keys() >= {nw, ne, sw, se}:
                formula.at_most(self.line.at(((nw, ne), (nw, sw), (ne, se), (sw, se))).literals, 3)
        formula.exactly([formula.all_of((own, counted[cell])) for cell, own in owned.items()], total, unless)

    def _count_down(
        self, totals: Mapping[Cell, int], counted: Mapping[Cell, int], last_axes: Mapping[Cell, int]
    ) -> None:
        formula, starts = self._solver.formula, self._starts
        clauses = formula.clauses
        # to_go[cell][n, axis] is implied where the trail has n cells to count after this one.
        to_go: dict[Cell, dict[tuple[int, int | None], int]] = {cell: {} for cell in self._out}
        ways = {
            cell: [
                (
                    -step,
                    abs(cell[0] - other[0]),
                    other,
                    to_go[other],
                    counted[other] if other not in starts else 0,
                )
                for other, step in steps.items()
            ]
            for cell, steps in (self._out.items() if totals else ())
        }
        queue = [(cell, total, last_axes.get(cell), FALSE) for cell, total in totals.items()]
        for cell, rest, last_axis, unreached in queue:
            if rest and (self._open_ends or unreached == FALSE):
                clauses.append((unreached, self.left.literals[cell]))
            wrong_axis = None if last_axis is None else (last_axis + rest + 1) % 2
            same, fewer = (rest, last_axis), (rest - 1, last_axis)
            for untaken, axis, other, states, counts in ways[cell]:
                if axis == wrong_axis or (rest and not counts):
                    clauses.append((unreached, untaken))
                elif counts:
                    if not rest:
                        clauses.append((unreached, untaken, -counts))
                    else:
                        if not (following := states.get(fewer)):
                            following = states[fewer] = formula.new()
                            queue.append((other, rest - 1, last_axis, -following))
                        clauses.append((unreached, untaken, -counts, following))
                    if counts != TRUE:
                        if not (following := states.get(same)):
                            following = states[same] = formula.new()
                            queue.append((other, rest, last_axis, -following))
                        clauses.append((unreached, untaken, counts, following))
        for states in to_go.values():
            if len(states) > 1:
                formula.at_most(list(states.values()), 1)


def _axis(cell: Cell, neighbor: Cell) -> int:
    return abs(cell[0] - neighbor[0])
