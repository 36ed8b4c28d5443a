"""Vertex Slitherlink."""

from cspuz.genre import Departure, Genre, Recipe, removable, stock
from cspuz.rules.counting import counting
from cspuz.rules.sides import SIDE_LOOP, SIDE_LOOP_VISITS_ALL, SINGLE_SIDE_LOOP
from urlcodecs.formats.vslither import FORMAT
from urlcodecs.geometry import Grid

GENRE = Genre(
    FORMAT,
    name="Vertex Slitherlink",
    name_ja="Vertex Slitherlink",
    rules=[
        SINGLE_SIDE_LOOP,
        counting(
            "corner-counts",
            "A number tells how many corners of its cell the loop passes.",
            "数字は、そのマスの4つの角のうち、輪が通る角の数です。",
            require=lambda m, puzzle, cell, count, when: m.exactly(
                count, m.view(SIDE_LOOP).visited.at(Grid.vertices_of(cell)), when=when
            ),
            measure=lambda puzzle, answer, cell: len(
                answer.view(SIDE_LOOP).visited.keys() & Grid.vertices_of(cell)
            ),
            most=4,
            fault="A number is not the count of its cell's corners on the loop.",
        ),
        SIDE_LOOP_VISITS_ALL.when("f"),
    ],
    example="https://puzz.link/p?vslither/5/5/bg4dchdd838c",
    clues=[stock.number_clues(0, 4, removable)],
    answer=[stock.fences()],
    recipe=Recipe(0.4, (0, 1, 2, 2, 3, 3, 3, 4, 4)),
    departures=[
        Departure(
            "puzz.link keeps the flag f of its siblings in this genre's links, but does not check it.",
            we_reject=["loop-visits-all"],
        )
    ],
)
