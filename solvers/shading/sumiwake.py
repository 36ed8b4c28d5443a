"""Sumiwake."""

from collections.abc import Iterator
from dataclasses import replace

from cspuz.drawing.figures import figure_named
from cspuz.genre import (
    Answer,
    ClueLayer,
    Genre,
    Glyph,
    Model,
    Place,
    Recipe,
    Rule,
    Violation,
    removable,
    stock,
)
from cspuz.genre.layouts import rectangular_rooms
from cspuz.rules.rooms import CROSS_ONE_WALL
from cspuz.rules.shading import SHADED_APART, SOME_SHADED, UNSHADED_CONNECTED
from solvers.shading._scattered_shading import NO_PARTING_CHAIN
from solvers.shading._vertex_counts import shade_round, shaded_round
from urlcodecs import Puzzle
from urlcodecs.formats.sumiwake import FORMAT

WANTED = {"white": 1, "black": 2}


def shade_under_circles(m: Model, puzzle: Puzzle) -> None:
    for vertex, colour in puzzle["circle"].items():
        shade_round(m, puzzle, vertex, WANTED[colour], True)


def other_counts(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for vertex, colour in puzzle["circle"].items():
        if shaded_round(puzzle, answer, vertex) != WANTED[colour]:
            yield Violation(
                f"A {colour} circle touches too many or too few shaded cells.", puzzle.grid.cells_at(vertex)
            )


CIRCLE = replace(figure_named("circle"), under_lines=False)


def circle_over_walls(colour: str) -> Glyph:
    return Glyph(shape=CIRCLE, colour=colour)


GENRE = Genre(
    FORMAT,
    name="Sumiwake",
    name_ja="すみわけ",
    rules=[
        SOME_SHADED,
        SHADED_APART,
        UNSHADED_CONNECTED,
        Rule(
            "shaded-under-circles",
            "A white circle touches exactly one shaded cell, and a black circle exactly two.",
            "白丸に接する黒マスはちょうど1つ、黒丸に接する黒マスはちょうど2つです。",
            constrain=shade_under_circles,
            check=other_counts,
        ),
        CROSS_ONE_WALL,
    ],
    shortcuts=[NO_PARTING_CHAIN],
    example="https://pzprxs.vercel.app/p?sumiwake/6/6/n6cbgbgbjbhcsglllll300000",
    clues=[stock.ROOM_WALLS, ClueLayer("circle", Place.VERTEX, circle_over_walls, tuple(WANTED), removable)],
    answer=[stock.shading()],
    recipe=Recipe(0.12, layer="circle", layout=rectangular_rooms(6)),
)
