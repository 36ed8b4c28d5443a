"""Paths that have a direction: beams, and the tracks of moving pieces."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Container, Mapping, Sequence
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
        forced: Container[Cell] = (),
    ) -> None:
        """`moves` lists, for each cell that a trail may use, the neighbours that it may step to.

        Without `open_ends`, a trail can only end on a start. One takes the only move of each `forced` cell.
        """
        self._solver, self._starts, formula = solver, starts, solver.formula
        self.steps = {
            cell: {to: TRUE if cell in forced else formula.new() for to in ahead}
            for cell, ahead in moves.items()
        }
        """For each cell, the literal of the step to each neighbour."""
        self._in: dict[Cell, list[int]] = {cell: [] for cell in moves}
        lines = dict.fromkeys(grid.edges, FALSE)
        for cell, steps in self.steps.items():
            for other, step in steps.items():
                self._in[other].append(step)
                back = self.steps[other].get(cell)
                if back is None:
                    lines[(cell, other) if cell < other else (other, cell)] = step
                elif cell < other:
                    lines[cell, other] = self._one_of([step, back])
        self.line = BoolLayer(solver, grid, lines)
        """The inner edges that a step crosses."""
        self.left = BoolLayer(
            solver, grid, {at: self._one_of([*own.values()]) for at, own in self.steps.items()}
        )
        """The cells that a trail steps out of."""
        entered = dict(zip(moves, formula.news(len(moves)))) if open_ends else self.left.literals.copy()
        for cell, left in self.left.literals.items():
            if cell in starts:
                entered[cell] = formula.any_of(self._in[cell])
            else:
                self._one_if(entered[cell], self._in[cell])
                if open_ends:
                    formula.clauses.append((-left, entered[cell]))
        self.entered = BoolLayer(solver, grid, entered)
        """The cells that a trail steps into."""

    def step(self, cell: Cell, ahead: Cell) -> int:
        """The literal that says a trail steps from one cell to the other."""
        return self.steps.get(cell, {}).get(ahead, FALSE)

    def _one_of(self, steps: list[int]) -> int:
        """At most one of the steps is taken. Returns whether one is."""
        if len(steps) < 2:
            return steps[0] if steps else FALSE
        self._one_if(total := self._solver.formula.new(), steps)
        return total

    def _one_if(self, total: int, steps: list[int]) -> None:
        if steps != [total]:
            self._solver.formula.one_of([*steps, -total])

    @cached_property
    def turning(self) -> BoolLayer:
        """Of the cells that a trail passes through, starts aside, those where it turns."""
        cells = [cell for cell in self.steps if cell not in self._starts]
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

        A start at which it ends is not counted. Closed loops must be ruled out, and for `turns`, open ends.
        """
        short = {start: total for start, total in totals.items() if total <= Tuning.counted_down_trail}
        (self._count_down_turns if turns else self._count_down_cells)(short)
        for start, total in totals.items():
            if start not in short:
                # A trail that must set out along one axis ends along the axis that its turns decide.
                is_bound = turns and len(self.steps[start]) == 1
                last_axis = (_axis(start, *self.steps[start]) + total) % 2 if is_bound else None
                if last_axis is not None:
                    self._arrive_along(last_axis)
                self._count_owned(start, total, turns, last_axis)

    def count_one(self, start: Cell, total: int, when: BoolExprLike, *, turns: bool = False) -> None:
        """`count` for one trail, binding only while `when` holds."""
        if start not in self._starts:
            raise ValueError(f"no trail starts at {start}")
        self._count_owned(start, total, turns, None, self._solver.unless(when))

    def _arrive_along(self, axis: int) -> None:
        """Some trail does. Solvers are slow to see that a trail has to end."""
        self._solver.formula.clauses.append(
            [
                step
                for cell, steps in self.steps.items()
                for other, step in steps.items()
                if other in self._starts and _axis(cell, other) == axis
            ]
        )

    def _count_owned(
        self, start: Cell, total: int, turns: bool, last_axis: int | None, unless: Guard = ()
    ) -> None:
        formula = self._solver.formula
        counted = self.turning.literals if turns else dict.fromkeys(self.steps, TRUE)
        passed = [cell for cell in self.steps if cell not in self._starts]
        owned = dict(zip(passed, formula.news(len(passed))))
        formula.clauses += [(-own, self.entered.literals[cell]) for cell, own in owned.items()]
        for cell, steps in self.steps.items():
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

    def _count_down_cells(self, totals: Mapping[Cell, int]) -> None:
        formula, left = self._solver.formula, self.left.literals
        clauses = formula.clauses
        # to_go[cell][n] is implied where the trail has n cells to enter after this one.
        to_go: defaultdict[Cell, dict[int, int]] = defaultdict(dict)
        queue = [(cell, total, FALSE) for cell, total in totals.items()]
        for cell, rest, unreached in queue:
            if rest:
                clauses.append((unreached, left[cell]))
            for other, step in self.steps[cell].items():
                if other in self._starts:
                    if rest:
                        clauses.append((unreached, -step))
                elif not rest:
                    clauses.append((unreached, -step))
                else:
                    if not (following := to_go[other].get(rest - 1)):
                        following = to_go[other][rest - 1] = formula.new()
                        queue.append((other, rest - 1, -following))
                    clauses.append((unreached, -step, following))
        for states in to_go.values():
            formula.at_most(list(states.values()), 1)

    def _count_down_turns(self, totals: Mapping[Cell, int]) -> None:
        made: dict[tuple[int, int], int] = {}
        for start, total in totals.items():
            ways = [self._going(start, ahead, total, made) for ahead in self.steps[start]]
            self._solver.formula.clauses.append(ways)

    def _going(self, cell: Cell, ahead: Cell, rest: int, made: dict[tuple[int, int], int]) -> int:
        """A literal that implies this step, and `rest` turns after it. FALSE if no way on has that many.

        It calls itself only at turns, so that a long straight line takes no stack.
        """
        formula, steps = self._solver.formula, self.steps
        dy, dx, straight, onward = ahead[0] - cell[0], ahead[1] - cell[1], [], FALSE
        while step := steps[cell].get(ahead):
            if ahead in self._starts:
                onward = FALSE if rest else step
                break
            if known := made.get((step, rest)):
                onward = known
                break
            straight.append((step, ahead))
            cell, ahead = ahead, (ahead[0] + dy, ahead[1] + dx)
        for step, cell in reversed(straight):
            ways = [] if onward == FALSE else [onward]
            for side in steps[cell] if rest else ():
                if (side[0] != cell[0]) != (dy != 0):
                    way = made.get((steps[cell][side], rest - 1)) or self._going(cell, side, rest - 1, made)
                    if way != FALSE:
                        ways.append(way)
            if step == TRUE:
                onward = formula.any_of(ways)
            elif ways:
                onward = made[step, rest] = formula.new()
                formula.clauses += ((-onward, step), (-onward, *ways))
            else:
                onward = made[step, rest] = FALSE
        return onward


def _axis(cell: Cell, neighbor: Cell) -> int:
    return abs(cell[0] - neighbor[0])
