"""Disconnection."""

from collections.abc import Set

from cspuz.genre import Genre, Recipe, stock
from solvers.shading._fitted_rooms import fitted_rooms
from solvers.shading._twin_blocks import TWIN_RULES, TWIN_SHORTCUTS
from solvers.shading._twin_drafts import blocks_in, twin_rooms
from urlcodecs import Grid
from urlcodecs.formats.disco import FORMAT
from urlcodecs.geometry import Cell


def is_rigid(grid: Grid, room: list[Cell], shaded: Set[Cell]) -> bool:
    """Whether no one cell of the room can plainly change its colour."""
    for cell in room:
        ring = [other in shaded for other in grid.ring(cell)] * 2
        if cell in shaded:
            is_free = sum(ring[1:8:2]) <= 1
        else:
            is_free = any(ring[1::2]) and not any(all(ring[at : at + 3]) for at in (1, 3, 5, 7))
        if is_free and len(blocks_in(grid, room, shaded ^ {cell})) == 2:
            return False
    return True


GENRE = Genre(
    FORMAT,
    name="Disconnection",
    name_ja="ディスコネクション",
    rules=TWIN_RULES,
    shortcuts=TWIN_SHORTCUTS,
    example="https://pzprxs.vercel.app/p?disco/5/5/cq2q0rfa",
    clues=[stock.ROOM_WALLS],
    answer=[stock.shading()],
    recipe=Recipe(0.25, marked=0.95, drafting=fitted_rooms(twin_rooms((3, 3, 3, 4, 4, 5, 6), is_rigid))),
)
