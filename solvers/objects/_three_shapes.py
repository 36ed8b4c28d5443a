"""Circles, triangles and squares in rooms."""

from collections.abc import Iterator
from itertools import product

from cspuz.drawing.figures import Figure
from cspuz.drawing.palette import OUTLINE, PAPER
from cspuz.drawing.shapes import box
from cspuz.genre import Answer, AnswerLayer, ClueLayer, Glyph, Model, Place, Rule, Violation, looks, removable
from cspuz.genre.facts import rooms
from urlcodecs import Puzzle

SHAPES = ("circle", "triangle", "square")
SQUARE = Figure(
    "square", ("□", "#"), lambda stamp: stamp.pen.polygon(box(0.27, 0.27), PAPER, stamp.ink, OUTLINE)
)


def _look(shape: str) -> Glyph:
    return Glyph(shape=SQUARE) if shape == "square" else looks.symbol(shape)


GIVEN_SHAPES = ClueLayer("symbol", Place.CELL, _look, SHAPES, removable, values_ja={"square": "□"})


def placed_shapes(*others: str) -> AnswerLayer:
    return AnswerLayer(
        "symbol",
        Place.CELL,
        _look,
        (*others, *SHAPES),
        "empty",
        lambda puzzle: puzzle["symbol"],
        values_ja={"square": "□"},
    )


def _one_of_each(m: Model, puzzle: Puzzle) -> None:
    holds = m.values("symbol").literal_for
    for room, shape in product(rooms(puzzle), SHAPES):
        m.formula.exactly([holds(cell, shape) for cell in room], 1)


def _incomplete_rooms(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for room in rooms(puzzle):
        held = [answer["symbol"][cell] for cell in room]
        if any(held.count(shape) != 1 for shape in SHAPES):
            yield Violation("A room does not hold each shape once.", room)


ONE_OF_EACH = Rule(
    "one-of-each",
    "Place exactly one circle, one triangle and one square in every room.",
    "どの部屋にも、○・△・□をちょうど1つずつ入れます。",
    constrain=_one_of_each,
    check=_incomplete_rooms,
)
