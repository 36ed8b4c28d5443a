"""Random rooms that hold two blocks of given shaded cells each."""

from __future__ import annotations

from collections.abc import Callable, Sequence, Set
from typing import TYPE_CHECKING

from cspuz.checking.groups import groups
from cspuz.genre.layouts import Piece, grown, random_pieces
from solvers.shading._fitted_rooms import Cut
from urlcodecs import Grid
from urlcodecs.geometry import Cell

if TYPE_CHECKING:
    from random import Random

_ROOMS_TRIED = 12


def twin_rooms(sizes: Sequence[int], suits: Callable[[Grid, list[Cell], Set[Cell]], bool]) -> Cut:
    """Rooms of these sizes, each of which `suits` the shaded cells."""

    def cut(grid: Grid, cells: Set[Cell], shaded: Set[Cell], random: Random) -> list[list[Cell]] | None:
        def room_at(cell: Cell, free: Set[Cell], _: object) -> Piece | None:
            for _ in range(_ROOMS_TRIED):
                room = grown(grid, cell, random.choice(sizes), free, random)
                if len(blocks_in(grid, room, shaded)) == 2 and suits(grid, room, shaded):
                    return dict.fromkeys(room)
            return None

        pieces = random_pieces(grid, cells, room_at, random)
        return list(map(list, pieces)) if pieces else None

    return cut


def blocks_in(grid: Grid, room: list[Cell], shaded: Set[Cell]) -> list[list[Cell]]:
    return groups(set(room) & shaded, grid.neighbors)
