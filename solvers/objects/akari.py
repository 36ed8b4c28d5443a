"""Akari."""

from cspuz.genre import MARKS, AnswerLayer, Genre, Place, Recipe, hideable, looks, stock
from cspuz.rules.objects import count_beside, lighting, objects
from cspuz.rules.shading import SHADED
from solvers.objects._akari_techniques import techniques
from urlcodecs.formats.akari import FORMAT
from urlcodecs.puzzle import UNKNOWN

BULBS = objects("bulb", name=SHADED.name)


GENRE = Genre(
    FORMAT,
    name="Akari",
    name_ja="美術館",
    rules=[
        MARKS.worded("Place bulbs in white cells.", "白マスに照明を置きます。"),
        *lighting(BULBS, lambda puzzle: puzzle["number"]),
        count_beside(BULBS, "bulbs", "照明"),
    ],
    views=[BULBS],
    example="https://puzz.link/p?akari/6/6/l.hch8.h8.jbbj",
    techniques=techniques,
    clues=[stock.number_clues(0, 4, hideable, look=looks.block)],
    answer=[AnswerLayer("bulb", Place.CELL, looks.bulb, given=stock.on_clues(False, "number"))],
    recipe=Recipe(0.24, shares={0: 8, 1: 28, 2: 13, 3: 2, 4: 1, UNKNOWN: 48}),
    difficulty_scale=1.2,
)
