"""Disconnection."""

from cspuz.genre import Genre, Recipe, stock
from solvers.shading._twin_blocks import BLOCKS_LEAVE_ROOMS, TWIN_RULES
from urlcodecs.formats.disco import FORMAT

GENRE = Genre(
    FORMAT,
    name="Disconnection",
    name_ja="ディスコネクション",
    rules=TWIN_RULES,
    shortcuts=[BLOCKS_LEAVE_ROOMS],
    example="https://pzprxs.vercel.app/p?disco/5/5/cq2q0rfa",
    clues=[stock.ROOM_WALLS],
    answer=[stock.shading()],
    recipe=Recipe(0.22),
)
