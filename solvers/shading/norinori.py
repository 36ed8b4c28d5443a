"""Norinori."""

from cspuz.genre import Genre, Recipe, stock
from solvers.shading._shape_rules import DOMINOES
from solvers.shading._two_per_room import NO_EMPTY_ROOM, TWO_PER_ROOM
from urlcodecs.formats.norinori import FORMAT

GENRE = Genre(
    FORMAT,
    name="Norinori",
    name_ja="のりのり",
    rules=[
        NO_EMPTY_ROOM,
        TWO_PER_ROOM,
        DOMINOES.worded(
            "Each shaded cell shares a side with exactly one other, in the same room or not.",
            "どの黒マスも、ちょうど1つの黒マスと辺で接します。相手は別の部屋にあってもかまいません。",
        ),
    ],
    example="https://puzz.link/p?norinori/5/5/48u201en",
    clues=[stock.ROOM_WALLS],
    answer=[stock.shading()],
    recipe=Recipe(0.19),
    difficulty_scale=0.8,
)
