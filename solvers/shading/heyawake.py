"""Heyawake."""

from cspuz.genre import Genre, Place, Recipe, removable, stock
from cspuz.genre.layouts import rectangular_rooms
from cspuz.rules.rooms import CROSS_ONE_WALL, SHADED_IN_ROOM
from cspuz.rules.shading import SHADED_APART, SOME_SHADED, UNSHADED_CONNECTED
from solvers.shading._crowded_rooms import CROWDED_ROOMS
from solvers.shading._heyawake_techniques import techniques
from solvers.shading._scattered_shading import NO_PARTING_CHAIN
from urlcodecs.formats.heyawake import FORMAT

GENRE = Genre(
    FORMAT,
    name="Heyawake",
    name_ja="へやわけ",
    rules=[SOME_SHADED, SHADED_APART, UNSHADED_CONNECTED, SHADED_IN_ROOM, CROSS_ONE_WALL],
    shortcuts=[NO_PARTING_CHAIN, CROWDED_ROOMS],
    example="https://puzz.link/p?heyawake/5/5/cp240vo0i141",
    techniques=techniques,
    clues=[stock.ROOM_WALLS, stock.number_clues(0, stock.area, removable, place=Place.ROOM)],
    answer=[stock.shading()],
    recipe=Recipe(
        0.1,
        layer="number",
        layout=rectangular_rooms(7),
        planted=True,
        marked=0.9,
        shares={0: 5, 1: 19, 2: 37, 3: 21, 4: 10, 5: 3, 6: 1, 7: 2, 8: 1},
    ),
    difficulty_scale=1.1,
)
