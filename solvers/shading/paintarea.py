"""Paintarea."""

from collections.abc import Iterator

from cspuz.genre import (
    Answer,
    Genre,
    Model,
    Recipe,
    Rule,
    Violation,
    removable,
    stock,
)
from cspuz.genre.facts import rooms
from cspuz.genre.layouts import ragged_rooms
from cspuz.rules.objects import count_beside
from cspuz.rules.shading import (
    NO_SHADED_2X2,
    NO_UNSHADED_2X2,
    SHADED,
    SHADED_CONNECTED,
)
from urlcodecs import Puzzle
from urlcodecs.formats.paintarea import FORMAT


def whole_rooms(m: Model, puzzle: Puzzle) -> None:
    for room in rooms(puzzle):
        first, *others = m.view(SHADED).at(room).literals
        m.formula.clauses += [(sign * first, -sign * other) for other in others for sign in (1, -1)]


def mixed_rooms(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for room in rooms(puzzle):
        if 0 < len(answer.view(SHADED).intersection(room)) < len(room):
            yield Violation("A room is partly shaded.", room)


WHOLE_ROOMS = Rule(
    "whole-rooms",
    "Shade each room wholly or not at all. Numbers may be shaded too.",
    "どの部屋も、すべて塗るか、まったく塗らないかのどちらかです。数字のマスも塗れます。",
    constrain=whole_rooms,
    check=mixed_rooms,
)

GENRE = Genre(
    FORMAT,
    name="Paintarea",
    name_ja="ペイントエリア",
    rules=[
        WHOLE_ROOMS,
        SHADED_CONNECTED,
        NO_SHADED_2X2,
        NO_UNSHADED_2X2,
        count_beside(SHADED, "shaded cells", "黒マス"),
    ],
    example="https://puzz.link/p?paintarea/5/5/mutdeqvvg3a1f3h",
    clues=[stock.ROOM_WALLS, stock.number_clues(0, 4, removable)],
    answer=[stock.shading()],
    recipe=Recipe(0.08, layer="number", layout=ragged_rooms(1.6)),
)
