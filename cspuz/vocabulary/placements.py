"""One variable for each way to put a piece on the board."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Container, Iterable, Iterator
from functools import cached_property
from typing import TYPE_CHECKING

from cspuz.clauses import FALSE, TRUE
from cspuz.expr import BoolExpr
from cspuz.vocabulary.layers import BoolLayer, Bools
from urlcodecs.geometry import Board, Cell

if TYPE_CHECKING:
    from cspuz.solver import Solver

__all__ = ["Placements"]


class Placements:
    """Sets of cells, each of which is chosen or not."""

    def __init__(
        self, solver: Solver, board: Board, places: Iterable[Collection[Cell]], chosen: Bools | None = None
    ) -> None:
        self.solver = solver
        self.board = board
        self.places = list(places)
        self.chosen = Bools.new(solver, len(self.places)) if chosen is None else chosen

    def __iter__(self) -> Iterator[tuple[Collection[Cell], BoolExpr]]:
        return zip(self.places, self.chosen)

    @cached_property
    def _over(self) -> defaultdict[Cell, list[int]]:
        over = defaultdict(list)
        for place, literal in zip(self.places, self.chosen.literals):
            for cell in place:
                over[cell].append(literal)
        return over

    @cached_property
    def _sizes(self) -> dict[int, int]:
        return dict(zip(self.chosen.literals, map(len, self.places)))

    def covering(self, cell: Cell, size: int | None = None) -> Bools:
        """The places that hold the cell; with a `size`, those of so many cells."""
        literals = self._over.get(cell, [])
        return Bools(literals if size is None else [one for one in literals if self._sizes[one] == size])

    def tile(self, cells: Iterable[Cell]) -> None:
        """Each of these cells lies in exactly one chosen place."""
        formula, over = self.solver.formula, self._over
        for literals in {tuple(over[cell]) for cell in cells}:
            formula.clauses.append(literals)
            if len(literals) > 1:
                formula.at_most(list(literals), 1)

    def cover(self, layer: BoolLayer, cells: Iterable[Cell] | None = None) -> None:
        """The chosen places do not overlap, and make up just the layer's true cells (among `cells`)."""
        formula, over = self.solver.formula, self._over
        for cell in layer.literals if cells is None else cells:
            if over[cell] or layer.literals[cell] != FALSE:
                formula.exactly([*over[cell], -layer.literals[cell]], 1)

    def covered(self, surely: Container[Cell] = ()) -> BoolLayer:
        """The chosen places do not overlap, and hold the cells that they `surely` do. Returns their cells."""
        formula, over, layer = self.solver.formula, self._over, {}
        for cell in self.board.cells:
            if cell in surely:
                layer[cell] = TRUE
                formula.one_of(over[cell])
            else:
                layer[cell] = self._one_of(over[cell])
        return BoolLayer(self.solver, self.board, layer)

    def parted(self) -> BoolLayer:
        """The edges whose two cells no chosen place holds. For places that never overlap."""
        sets = {cell: set(self._over[cell]) for cell in self.board.cells}
        walls = {(a, b): -self._one_of(list(sets[a] & sets[b])) for a, b in self.board.edges}
        return BoolLayer(self.solver, self.board, walls)

    def _one_of(self, literals: list[int]) -> int:
        """At most one of these places is chosen. Returns whether one is."""
        if len(literals) < 2:
            return literals[0] if literals else FALSE
        some = self.solver.formula.new()
        self.solver.formula.one_of([*literals, -some])
        return some

    def outline(self, wall: BoolLayer) -> None:
        """An edge has a wall unless one chosen place holds both its cells. For places that never overlap."""
        formula, over = self.solver.formula, self._over
        sets = {cell: set(literals) for cell, literals in over.items()}
        empty: set[int] = set()
        for (a, b), literal in wall.literals.items():
            both = sets.get(a, empty) & sets.get(b, empty)
            if not both:
                formula.clauses.append((literal,))
            elif len(both) == 1:
                formula.clauses += ((only := both.pop(), literal), (-only, -literal))
            else:
                formula.exactly([*both, literal], 1)
