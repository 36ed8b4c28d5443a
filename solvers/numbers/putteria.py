"""Putteria."""

from collections import defaultdict

from cspuz.checking.numbers import repeats
from cspuz.genre import (
    MARKS,
    ClueLayer,
    Genre,
    Glyph,
    Model,
    Place,
    Recipe,
    Rule,
    looks,
    removable,
    stock,
)
from cspuz.genre.facts import room_at
from cspuz.genre.layouts import ragged_rooms
from cspuz.rules.objects import one_per_room
from solvers.numbers._room_sizes import GIVEN_SIZES, NUMBERED, NUMBERS_APART, ROOM_SIZES, written_sizes
from urlcodecs import Puzzle
from urlcodecs.formats.putteria import FORMAT


def differ_in_lines(m: Model, puzzle: Puzzle) -> None:
    numbered, room = m.view(NUMBERED).literals, room_at(puzzle)
    for line in puzzle.grid.lines:
        by_size = defaultdict(list)
        for cell in line:
            by_size[len(room[cell])].append(numbered[cell])
        for literals in by_size.values():
            m.formula.at_most(literals, 1)


def _cross(_: bool) -> Glyph:
    return Glyph(text=("X",))


GENRE = Genre(
    FORMAT,
    name="Putteria",
    name_ja="プッテリア",
    rules=[
        ROOM_SIZES,
        MARKS.worded("A crossed cell stays empty.", "×のマスには数字を入れません。"),
        one_per_room(NUMBERED, "number", "数字"),
        NUMBERS_APART,
        Rule(
            "lines-differ",
            "No number occurs twice in a row or column.",
            "どの行や列にも、同じ数字は2度入りません。",
            constrain=differ_in_lines,
            check=lambda puzzle, answer: repeats(answer["number"], puzzle.grid.lines, "row or column"),
            assumes=[ROOM_SIZES],
        ),
    ],
    example="https://puzz.link/p?putteria/6/6/p5ckklnfm001j3ldm7p3k",
    clues=[
        stock.ROOM_WALLS,
        GIVEN_SIZES,
        ClueLayer(
            "cross",
            Place.CELL,
            _cross,
            (True,),
            removable,
            alone=True,
            name_ja="×",
            penpa_looks=[_cross, looks.grey],
        ),
    ],
    answer=[written_sizes(lambda puzzle: {**dict.fromkeys(puzzle["cross"], 0), **puzzle["number"]})],
    recipe=Recipe(0.01, layer="number", layout=ragged_rooms(4)),
)
