"""Rooms for Anymino, drawn round a random answer."""

from collections.abc import Mapping
from random import Random

from cspuz.checking.regions import shape_of
from cspuz.genre.layouts import rooms_and_holes, spread
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell, Grid

_SIZES = (3, 3, 3, 4, 4, 4, 5)
_TRIES_A_CELL = 20


def _new_piece(
    grid: Grid, laid: Mapping[Cell, list[Cell]], beside: list[Cell], size: int, random: Random
) -> list[Cell] | None:
    """Next to these cells, with no 2x2 square and no neighbour of its shape."""
    piece: list[Cell] = []

    def is_free(cell: Cell) -> bool:
        squares = (grid.cells_at(vertex) for vertex in grid.vertices_of(cell))
        return (
            cell not in laid
            and cell not in piece
            and all(sum(at in laid or at in piece for at in square) < 3 for square in squares)
        )

    while len(piece) < size:
        if not (
            rim := [other for cell in piece or beside for other in grid.neighbors[cell] if is_free(other)]
        ):
            return None
        # Hugging the frame and the other pieces leaves few gaps.
        piece.append(
            min(rim, key=lambda cell: sum(at not in laid for at in grid.around[cell]) + 5 * random.random())
        )
    met = [laid[other] for cell in piece for other in grid.neighbors[cell] if other in laid]
    return None if shape_of(piece) in [shape_of(other) for other in met if len(other) == size] else piece


def rooms_round_pieces(blank: Puzzle, random: Random) -> Puzzle:
    """The shading grows until it is dense, since a room with cells to spare has many pieces."""
    grid, laid = blank.grid, dict[Cell, list[Cell]]()
    for _ in range(_TRIES_A_CELL * len(grid.cells)):
        start, size = random.choice(list(laid) or grid.cells), random.choice(_SIZES)
        if first := _new_piece(grid, laid, [start], size, random):
            more = laid | dict.fromkeys(first, first)
            if len(laid.get(start, ())) == size:
                laid = more
            elif second := _new_piece(grid, more, first, size, random):
                laid = more | dict.fromkeys(second, second)
    owner = {cell: piece[0] for cell, piece in laid.items()}
    return rooms_and_holes(blank, spread(owner, grid.neighbors, random)) if owner else blank
