"""Battenberg Painting."""

from __future__ import annotations

from collections.abc import Container, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from cspuz.drawing.figures import Figure, Stamp
from cspuz.drawing.palette import INK, OUTLINE, PAPER
from cspuz.drawing.shapes import box
from cspuz.genre import (
    Answer,
    ClueLayer,
    Departure,
    Genre,
    Glyph,
    Model,
    Place,
    Recipe,
    Rule,
    Violation,
    stock,
)
from cspuz.rules.line_counts import line_count, line_numbers, on_a_single_line
from cspuz.rules.shading import SHADED
from urlcodecs import Puzzle
from urlcodecs.formats.batten import FORMAT
from urlcodecs.geometry import Cell, Grid

if TYPE_CHECKING:
    from random import Random


def checker_the_marks(m: Model, puzzle: Puzzle) -> None:
    for vertex in puzzle["checker"]:
        a, b, c, d = m.view(SHADED).at(puzzle.grid.cells_at(vertex)).literals
        for one, other in ((a, b), (a, c), (b, d), (c, d)):
            m.formula.clauses += ((one, other), (-one, -other))


def checker_nothing_else(m: Model, puzzle: Puzzle) -> None:
    for square in puzzle.grid.junctions:
        if square[-1] not in puzzle["checker"]:
            a, b, c, d = m.view(SHADED).at(square).literals
            m.formula.clauses += ((a, -b, -c, d), (-a, b, c, -d))


def checkered_vertices(grid: Grid, shaded: Container[Cell]) -> set[Cell]:
    return {
        d for a, b, c, d in grid.junctions if (a in shaded) == (d in shaded) != (b in shaded) == (c in shaded)
    }


def unmet_marks(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for vertex in sorted(puzzle["checker"].keys() - checkered_vertices(puzzle.grid, answer.view(SHADED))):
        yield Violation("The cells round a mark are not checkered.", puzzle.grid.cells_at(vertex))


def unmarked_checkers(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for vertex in sorted(checkered_vertices(puzzle.grid, answer.view(SHADED)).difference(puzzle["checker"])):
        yield Violation("Four cells are checkered where there is no mark.", puzzle.grid.cells_at(vertex))


def paint_checker(stamp: Stamp) -> None:
    stamp.pen.polygon(box(0.2, 0.2), PAPER, INK, OUTLINE)
    for shift in (-0.1, 0.1):
        stamp.pen.at(shift, shift).polygon(box(0.1, 0.1), INK)


CHECKER = Figure("checker", ("▚", "%"), paint_checker)


def marks_of_random_shading(blank: Puzzle, random: Random) -> Puzzle:
    grid = blank.grid
    shaded = {cell for cell in grid.cells if random.random() < (0.75 if sum(cell) % 2 else 0.25)}
    return replace(blank, clues={"checker": dict.fromkeys(sorted(checkered_vertices(grid, shaded)), True)})


GENRE = Genre(
    FORMAT,
    name="Battenberg Painting",
    name_ja="Battenberg Painting",
    rules=[
        line_count(SHADED, "shaded cells", "黒マス").worded(
            "Shade some cells. A number outside counts those of its row or column.",
            "いくつかのマスを塗ります。外の数字は、その行や列にある黒マスの数です。",
        ),
        Rule(
            "marks-checkered",
            "The four cells round a mark are checkered: two are shaded, and those meet only at the mark.",
            "印のまわりの4マスは、斜めに向かい合う2マスだけが黒い市松模様になります。",
            constrain=checker_the_marks,
            check=unmet_marks,
        ),
        Rule(
            "all-checkers-marked",
            "No other 2x2 square is checkered.",
            "印のない2×2は、市松模様になってはいけません。",
            constrain=checker_nothing_else,
            check=unmarked_checkers,
        ),
    ],
    example="https://pzprxs.vercel.app/p?batten/5/5/70203g1h1333g1",
    clues=[
        line_numbers(),
        ClueLayer(
            "checker",
            Place.VERTEX,
            lambda _: Glyph(shape=CHECKER),
            (True,),
            where=lambda puzzle: [square[-1] for square in puzzle.grid.junctions],
            name_ja="市松の印",
        ),
    ],
    answer=[stock.shading()],
    recipe=Recipe(0.1, layer="outside", layout=marks_of_random_shading),
    departures=[
        on_a_single_line("exShadeNe"),
        Departure(
            "On a board of one column, puzz.link reads a mark that its own URL does not have.",
            we_accept=["misread"],
            where=lambda puzzle, _: puzzle.board.width == 1,
        ),
    ],
)
