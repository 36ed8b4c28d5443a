"""Clues of two kinds on edges, which a URL spells as one number for each cell."""

from collections.abc import Sequence
from typing import Any

from urlcodecs.errors import InputError
from urlcodecs.geometry import DOWN, RIGHT, Cell, Edge, Grid
from urlcodecs.puzzle import Puzzle, position_name
from urlcodecs.puzzlink import Body, Piece
from urlcodecs.puzzlink.alphabet import NUMBER16
from urlcodecs.pzprv3 import Clue, Section, Table, shapes

Kinds = tuple[tuple[str, Any], tuple[str, Any]]
"""The layer and the value of the codes 1 and 2."""


class EdgeCodes(Piece):
    """Three times the code of a cell's right side, plus that of its bottom.

    A `sparse` body has runs in place of zeros, and leaves out the last cell.
    """

    def __init__(self, kinds: Kinds, *, sparse: bool) -> None:
        self.kinds = kinds
        self.sparse = sparse

    def read(self, body: Body) -> None:
        for cell, number in NUMBER16.read(body, self._cells(body.grid)).items():
            if number not in range(9):
                raise InputError(f"{number} at {position_name(cell)} is not a clue of this genre")
            for way, code in zip((RIGHT, DOWN), divmod(number, 3)):
                if code and way.step(cell) in body.grid:
                    layer, value = self.kinds[code - 1]
                    body.clues[layer][way.edge(cell)] = value

    def write(self, puzzle: Puzzle) -> str:
        def code(edge: Edge) -> int:
            return next(
                (n for n, (layer, value) in enumerate(self.kinds, 1) if puzzle[layer].get(edge) == value), 0
            )

        cells = self._cells(puzzle.grid)
        numbers = {cell: 3 * code(RIGHT.edge(cell)) + code(DOWN.edge(cell)) for cell in cells}
        return NUMBER16.write({cell: n for cell, n in numbers.items() if n or not self.sparse}, cells)

    def _cells(self, grid: Grid) -> Sequence[Cell]:
        return grid.cells[:-1] if self.sparse else grid.cells


def edge_codes(kinds: Kinds) -> Section:
    clues = [Clue(layer, {str(code): value}) for code, (layer, value) in enumerate(kinds, 1)]
    return Table(shapes.edges, *clues, blank="0")
