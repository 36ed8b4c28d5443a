"""Myopia."""

from cspuz.genre import Departure, Genre, Recipe, stock
from cspuz.rules.sides import SIDE_LOOP_VISITS_ALL, SINGLE_SIDE_LOOP
from solvers.loops._nearest_arrows import ARROW_CLUES, arrows_to_nearest
from urlcodecs.formats.myopia import FORMAT

GENRE = Genre(
    FORMAT,
    name="Myopia",
    name_ja="Myopia",
    rules=[
        SINGLE_SIDE_LOOP,
        arrows_to_nearest(
            "nearest-lines",
            "A clue's arrows show all directions, of the four, in which the nearest line lies.",
            "矢印は、そのマスから上下左右を見て、いちばん近い線がある向きをすべて示します。",
            layer="line",
            ray=lambda puzzle, cell, way: list(map(way.edge, (cell, *puzzle.grid.ray(cell, way)))),
            fault="A clue's arrows are not the ways to the nearest line.",
        ),
        SIDE_LOOP_VISITS_ALL.when("f"),
    ],
    example="https://puzz.link/p?myopia/5/5/gag9gahbjag6an",
    clues=[ARROW_CLUES],
    answer=[stock.fences()],
    recipe=Recipe(0.25),
    departures=[
        Departure(
            "puzz.link takes a board without arrows for solved before any line is drawn.",
            we_reject=["single-loop"],
            where=lambda _, answer: not answer.marked("line"),
        )
    ],
)
