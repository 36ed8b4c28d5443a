"""Heyawake."""

from cspuz.genre import Genre, Place, removable, stock
from cspuz.rules.rooms import CROSS_ONE_WALL, SHADED_IN_ROOM
from cspuz.rules.shading import SHADED_APART, SOME_SHADED, UNSHADED_CONNECTED
from solvers.shading._crowded_rooms import CROWDED_ROOMS
from solvers.shading._heyawake_techniques import techniques
from urlcodecs.formats.heyawake import FORMAT

GENRE = Genre(
    FORMAT,
    name="Heyawake",
    name_ja="へやわけ",
    rules=[SOME_SHADED, SHADED_APART, UNSHADED_CONNECTED, SHADED_IN_ROOM, CROSS_ONE_WALL],
    shortcuts=[CROWDED_ROOMS],
    example="https://puzz.link/p?heyawake/5/5/cp240vo0i141",
    techniques=techniques,
    clues=[stock.ROOM_WALLS, stock.number_clues(0, stock.area, removable, place=Place.ROOM)],
    answer=[stock.shading()],
)
