"""Alternation."""

from dataclasses import replace

from cspuz.genre import Genre, Model, Recipe, Rule, stock
from cspuz.genre.layouts import ragged_rooms
from solvers.objects._symbol_groups import EQUALS_HIDDEN
from solvers.objects._three_shapes import GIVEN_SHAPES, ONE_OF_EACH, SHAPES, placed_shapes
from urlcodecs import Puzzle
from urlcodecs.formats.alter import FORMAT


def two_kinds(m: Model, puzzle: Puzzle) -> None:
    holds, formula = m.values("symbol").literal_for, m.formula
    for line in puzzle.grid.lines:
        formula.exactly([formula.any_of([holds(cell, shape) for cell in line]) for shape in SHAPES], 2)


GENRE = Genre(
    FORMAT,
    name="Alternation",
    name_ja="オルタネーション",
    rules=[
        ONE_OF_EACH,
        Rule(
            "two-kinds",
            "Every row and column holds exactly two kinds of shape.",
            "どの行や列にも、ちょうど2種類の記号が入ります。",
            constrain=two_kinds,
            check=lambda puzzle, answer: [
                line for line in puzzle.grid.lines if len({*map(answer["symbol"].get, line)} - {"empty"}) != 2
            ],
        ),
        replace(EQUALS_HIDDEN, name="alternating").worded(
            "Along a row or column, a shape is never followed by the same one, however far away.",
            "行や列に沿って見たとき、空きマスをはさんでも同じ記号は続きません。",
        ),
    ],
    example="https://puzz.link/p?alter/5/5/h6l61238g2f2b3f3",
    clues=[stock.ROOM_WALLS, GIVEN_SHAPES],
    answer=[placed_shapes("empty")],
    recipe=Recipe(0.1, layer="symbol", layout=ragged_rooms(6)),
)
