"""Simple Loop."""

from cspuz.genre import Genre, Recipe, stock
from cspuz.rules.loops import CROSSABLE, LOOP_OR_NOTHING, VISIT_WHITE_CELLS, loop_avoids
from cspuz.rules.sketching import SKETCHED_LOOP
from urlcodecs.formats.simpleloop import FORMAT

GENRE = Genre(
    FORMAT,
    name="Simple Loop",
    name_ja="シンプルループ",
    rules=[
        LOOP_OR_NOTHING,
        VISIT_WHITE_CELLS,
        loop_avoids("hole", "black cell", "黒マス"),
    ],
    shortcuts=[SKETCHED_LOOP],
    views=[CROSSABLE],
    example="https://puzz.link/p?simpleloop/6/6/0k0g0020",
    clues=[stock.HOLES],
    answer=[stock.links(stock.beside_clues(False, "hole"))],
    recipe=Recipe(0.17, planted=True),
)
