"""A tiling as a model for PySAT or CP-SAT, to which a programmer can add constraints."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property

from cspuz.constraints import fold_or
from cspuz.engine.search import Search
from cspuz.errors import InputError
from cspuz.expr import BoolExpr
from cspuz.polyomino.problem import TilingProblem, spots
from cspuz.polyomino.watch import Watch
from cspuz.solver import Solver
from cspuz.vocabulary.layers import BoolLayer, Bools
from cspuz.vocabulary.placements import Placements
from cspuz.vocabulary.shapes import Polyomino
from urlcodecs.geometry import Cell, Grid


class TilingModel:
    """What `tile` hands to its `constrain` function. Placed pieces are placements that must be chosen."""

    def __init__(self, _problem: TilingProblem, _watch: Watch) -> None:
        board = _problem.board
        self._problem, self._watch = _problem, _watch
        self.solver = Solver()
        self.grid = Grid.of(board.height, board.width)
        self.cells: frozenset[Cell] = board.cells
        """The grid's cells without the holes."""
        places = [part.cells for part in board.placed]
        self._numbers: dict[Polyomino, range] = {}
        for shape, fits in spots(board, _problem.stock.shapes, _watch).items():
            self._numbers[shape] = range(len(places), len(places) + len(fits))
            places += [tuple(sorted([board.scan[i] for i in spot])) for spot in fits]
        self.placements = Placements(self.solver, self.grid, places)
        """Yields each placement's cells and whether it is chosen."""
        self._pieces: dict[str, BoolLayer] = {}

        self.placements.tile(sorted(board.cells))
        literals = self.placements.chosen.literals
        for shapes, least, most in _problem.stock.sorted_quotas():
            used = Bools([literals[i] for shape in sorted(shapes) for i in self._numbers[shape]])
            if least == most:
                self.solver.exactly(least, used)
            else:
                self.solver.at_least(least, used)
                self.solver.at_most(most, used)

    def piece(self, name: str) -> BoolLayer:
        """For each cell, whether it lies in a part with the shape of the piece `name`."""
        if name not in self._pieces:
            shapes = self._problem.shapes_named(name)
            if not shapes:
                raise InputError(f"no piece is named {name!r}")
            numbers = [i for i, part in enumerate(self._problem.board.placed) if part.shape in shapes]
            numbers += [i for shape in sorted(shapes) for i in self._numbers.get(shape, ())]
            over: dict[Cell, list[BoolExpr]] = {cell: [] for cell in sorted(self.cells)}
            for i in numbers:
                for cell in self.placements.places[i]:
                    over[cell].append(self.placements.chosen[i])
            covered = {cell: fold_or(chosen) for cell, chosen in over.items()}
            self._pieces[name] = BoolLayer.of(self.solver, self.grid, covered)
        return self._pieces[name]

    @cached_property
    def wall(self) -> BoolLayer:
        """For each inner edge of the grid, whether no part holds both its cells."""
        wall = BoolLayer.new(self.solver, self.grid, self.grid.edges)
        self.placements.outline(wall)
        return wall

    def _tilings(self, backend: str) -> Iterator[list[list[Cell]]]:
        """Each tiling once, without the placed pieces."""
        first = len(self._problem.board.placed)
        places = list(zip(self.placements.places, self.placements.chosen.literals))[first:]
        search = Search(self.solver.formula, backend, self._watch.deadline)
        while (true := search.solve()) is not None:
            chosen = [(cells, literal) for cells, literal in places if literal in true]
            yield [list(cells) for cells, _ in chosen]
            if not chosen:
                return
            search.require([-literal for _, literal in chosen])
