"""Slitherlink."""

from cspuz.genre import Genre, Recipe, removable, stock
from cspuz.rules.sides import SIDE_COUNTS, SIDE_LOOP_VISITS_ALL, SINGLE_SIDE_LOOP
from cspuz.rules.sketching import sketching
from solvers.loops._side_counts import ALL_SIDE_COUNTS
from solvers.loops._slitherlink_sketch import sketch_numbers
from solvers.loops._slitherlink_techniques import techniques
from urlcodecs.formats.slitherlink import FORMAT

GENRE = Genre(
    FORMAT,
    name="Slitherlink",
    name_ja="スリザーリンク",
    rules=[
        SINGLE_SIDE_LOOP,
        SIDE_COUNTS.worded(
            "A number tells how many sides of its cell the loop uses.",
            "数字は、そのマスの4辺のうち輪が通る辺の数です。",
        ),
        SIDE_LOOP_VISITS_ALL.when("f"),
    ],
    shortcuts=[sketching(sketch_numbers, instead_of=[ALL_SIDE_COUNTS]), ALL_SIDE_COUNTS],
    example="https://puzz.link/p?slither/5/5/1cg270djch73c",
    techniques=techniques,
    clues=[stock.number_clues(0, 4, removable)],
    answer=[stock.fences()],
    recipe=Recipe(0.41, shares={0: 10, 1: 30, 2: 35, 3: 25}),
    difficulty_scale=0.9,
)
