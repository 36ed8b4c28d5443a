"""NEWS."""

from collections.abc import Iterator
from itertools import permutations, product

from cspuz.genre import (
    MARKS,
    Answer,
    AnswerLayer,
    ClueLayer,
    Genre,
    Glyph,
    Model,
    Place,
    Recipe,
    Rule,
    View,
    Violation,
    looks,
    removable,
    stock,
)
from cspuz.genre.facts import rooms
from cspuz.genre.layouts import ragged_rooms
from cspuz.rules.equal_values import equals_once
from cspuz.rules.objects import objects
from cspuz.rules.shading import one_group
from cspuz.vocabulary.layers import BoolLayer
from solvers.regions._stroked_figures import stroked
from urlcodecs import Puzzle
from urlcodecs.formats.news import FORMAT
from urlcodecs.geometry import DIRECTIONS, DOWN, LEFT, RIGHT, UP, Cell, Direction

LETTERS = objects("letter", name="lettered", empty="empty")
UNLETTERED: View[BoolLayer, set[Cell]] = View(
    "empty",
    lambda m, puzzle: ~m.view(LETTERS),
    lambda puzzle, answer: puzzle.grid.index.keys() - answer.view(LETTERS),
)
_INITIALS = {UP: "N", RIGHT: "E", LEFT: "W", DOWN: "S"}


def two_per_room(m: Model, puzzle: Puzzle) -> None:
    for room in rooms(puzzle):
        m.exactly(2, m.view(LETTERS).at(room))


def lie_farthest(m: Model, puzzle: Puzzle) -> None:
    holds, taken = m.values("letter").literal_for, m.view(LETTERS).literals
    for room, way in product(rooms(puzzle), DIRECTIONS):
        m.formula.clauses += [
            (-holds(a, way), -taken[b])
            for a, b in permutations(room, 2)
            if (a[0] - b[0]) * way.dy + (a[1] - b[1]) * way.dx <= 0
        ]


def misplaced(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for room in rooms(puzzle):
        for a, b in permutations(sorted(answer.view(LETTERS).intersection(room)), 2):
            bearings = {UP: a[0] < b[0], DOWN: a[0] > b[0], LEFT: a[1] < b[1], RIGHT: a[1] > b[1]}
            if not bearings[answer["letter"][a]]:
                yield Violation("A letter does not lie that way from the other in its room.", [a, b])


def initial(way: Direction) -> Glyph:
    return looks.number(_INITIALS[way])


_CROSS = stroked("cross", ("╳", "X"), [(-1, -1), (1, 1)], [(-1, 1), (1, -1)])
_NAMES_JA: dict[str | bool, str] = {str(way): letter for way, letter in _INITIALS.items()}

GENRE = Genre(
    FORMAT,
    name="NEWS",
    name_ja="NEWS",
    rules=[
        MARKS.worded(
            "Write N, E, W or S in some cells. A crossed cell stays empty.",
            "いくつかのマスにN・E・W・Sのいずれかを入れます。×のマスには入れません。",
        ),
        Rule(
            "two-per-room",
            "Every room holds exactly two letters.",
            "どの部屋にも文字がちょうど2つ入ります。",
            constrain=two_per_room,
            check=lambda puzzle, answer: [
                room for room in rooms(puzzle) if len(answer.view(LETTERS).intersection(room)) != 2
            ],
        ),
        equals_once(
            "letter",
            ["empty"],
            "No letter occurs twice in a row or column.",
            "どの行や列にも、同じ文字は2度入りません。",
            fault="A letter occurs twice in a row or column.",
            houses=lambda puzzle: puzzle.grid.lines,
            name="lines-differ",
        ),
        Rule(
            "bearings",
            "An N lies farther north than the other letter of its room, an E farther east, and so on.",
            "Nは同じ部屋のもう1つの文字より北（上）に、Eは東に、Wは西に、Sは南にあります。",
            constrain=lie_farthest,
            check=misplaced,
        ),
        one_group(UNLETTERED, "empty", "文字のないマス").when("n"),
    ],
    example="https://puzz.link/p?news/5/5/gu6uat927473a2d4",
    clues=[
        stock.ROOM_WALLS,
        ClueLayer("letter", Place.CELL, initial, DIRECTIONS, removable, values_ja=_NAMES_JA),
        ClueLayer("cross", Place.CELL, lambda _: _CROSS, (True,), removable, alone=True, name_ja="×"),
    ],
    answer=[
        AnswerLayer(
            "letter",
            Place.CELL,
            initial,
            ("empty", *DIRECTIONS),
            "empty",
            lambda puzzle: {**dict.fromkeys(puzzle["cross"], "empty"), **puzzle["letter"]},
            values_ja=_NAMES_JA,
        )
    ],
    recipe=Recipe(0.05, layer="letter", layout=ragged_rooms(4.5)),
)
