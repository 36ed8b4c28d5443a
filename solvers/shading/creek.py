"""Creek."""

from cspuz.genre import Genre, Recipe, Shortcut, stock
from cspuz.rules.shading import SOME_SHADED, UNSHADED, UNSHADED_CONNECTED
from solvers.shading._creek_settling import settle_by_vertices
from solvers.shading._early_slopes import early_slopes
from solvers.shading._vertex_counts import CELLS_AT_VERTEX, VERTEX_NUMBERS
from urlcodecs.formats.creek import FORMAT

GENRE = Genre(
    FORMAT,
    name="Creek",
    name_ja="クリーク",
    rules=[
        SOME_SHADED,
        CELLS_AT_VERTEX,
        UNSHADED_CONNECTED,
    ],
    shortcuts=[
        Shortcut(settle_by_vertices, replaces=[CELLS_AT_VERTEX], assumes=[UNSHADED_CONNECTED], decides=True),
        early_slopes(UNSHADED_CONNECTED, UNSHADED),
    ],
    example="https://puzz.link/p?creek/5/5/p961bg1510agcg0b",
    clues=[VERTEX_NUMBERS],
    answer=[stock.shading()],
    recipe=Recipe(0.42, shares={0: 6, 1: 28, 2: 37, 3: 25, 4: 4}),
)
