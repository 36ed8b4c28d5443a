"""Cocktail Lamp."""

from cspuz.genre import Genre, Recipe, Shortcut, stock
from cspuz.genre.layouts import ragged_rooms
from cspuz.rules.rooms import SHADED_IN_ROOM
from cspuz.rules.shading import NO_SHADED_2X2
from solvers.shading._chains import ONE_CHAIN
from solvers.shading._island_rules import (
    APART,
    AT_MOST_ONE_ISLAND,
    COUNTS,
    ISLANDS,
    ROOM_COUNTS,
    counted_islands,
)
from urlcodecs.formats.cocktail import FORMAT

GENRE = Genre(
    FORMAT,
    name="Cocktail Lamp",
    name_ja="カクテルランプ",
    rules=[AT_MOST_ONE_ISLAND, SHADED_IN_ROOM, APART, NO_SHADED_2X2, ONE_CHAIN],
    shortcuts=[
        Shortcut(
            lambda m, puzzle: counted_islands(m, puzzle).form_one_chain(),
            replaces=[ISLANDS, COUNTS, APART, ONE_CHAIN],
        ),
        Shortcut(counted_islands, replaces=[ISLANDS, COUNTS, APART]),
    ],
    example="https://puzz.link/p?cocktail/5/5/oh2c870821221",
    clues=[stock.ROOM_WALLS, ROOM_COUNTS],
    answer=[stock.shading()],
    recipe=Recipe(0.12, range(1, 7), layer="number", layout=ragged_rooms(5)),
)
