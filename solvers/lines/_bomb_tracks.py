"""The variables of Time Bomb."""

from collections.abc import Container, Mapping
from functools import cached_property

from cspuz.clauses import TRUE
from cspuz.solver import Solver
from cspuz.vocabulary.connectivity import Network
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.lines.trails import Trails
from solvers.lines._ownership import Owners, roots_in_reach
from urlcodecs.geometry import Cell, Grid


class Tracks:
    """A path from each bomb, perhaps of no steps. No path enters a clue, and no two share a cell."""

    def __init__(
        self, solver: Solver, grid: Grid, bombs: Mapping[Cell, int | None], clues: Container[Cell]
    ) -> None:
        """`bombs` has the most steps that each can take, or None; cells beyond them get no variables."""
        moves = {cell: [to for to in grid.neighbors[cell] if to not in clues] for cell in grid.cells}
        self._reach = reach = {cell: found for cell, found in roots_in_reach(moves, bombs).items() if found}
        self.trails = Trails(
            solver, grid, {at: [to for to in moves[at] if to in reach] for at in reach}, bombs
        )
        self.used = BoolLayer(solver, grid, self.trails.entered.literals | dict.fromkeys(bombs, TRUE))
        """Whether a path has each cell. Just the cells that some bomb can reach are in this layer."""
        Network(solver, self.used).link_across(self.trails.line).reach(iter(bombs))
        self.ends: dict[Cell, int] = {}
        """The results of `ends_at` so far."""

    @cached_property
    def owners(self) -> Owners:
        """A bomb for each used cell, itself for a bomb. It is the caller who makes neighbours `share` it."""
        return Owners(self.used.solver, self._reach, self.used)

    def ends_at(self, cell: Cell) -> int:
        """Whether a bomb finishes in this cell."""
        if cell not in self.ends:
            self.ends[cell] = self.used.solver.formula.all_of(
                (self.used.literals[cell], -self.trails.left.literals[cell])
            )
        return self.ends[cell]
