"""Lollipops."""

from collections.abc import Iterator

from cspuz.genre import (
    Answer,
    AnswerLayer,
    ClueLayer,
    Genre,
    Glyph,
    Place,
    Recipe,
    Rule,
    Violation,
    looks,
    removable,
)
from solvers.lines._bars import turned_bar
from solvers.objects._bars_in_cells import BARS, BARS_JA
from solvers.objects._symbol_groups import EQUALS_HIDDEN, GROUPS, place_groups
from urlcodecs import Puzzle
from urlcodecs.formats.lollipops import FORMAT, PARTS
from urlcodecs.geometry import DIRECTIONS

_LOLLIPOPS = [{(0, 0): "circle", way.step((0, 0)): "upright" if way.dy else "level"} for way in DIRECTIONS]


def misshapen(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for group in answer.view(GROUPS):
        stick = "level" if len({y for y, _ in group}) == 1 else "upright"
        if sorted(group.values()) != ["circle", stick]:
            yield Violation("A group of symbols is not a circle with a stick that points at it.", list(group))


def look(part: str) -> Glyph:
    return Glyph(shape=BARS[part]) if part in BARS else looks.circle("white")


GENRE = Genre(
    FORMAT,
    name="Lollipops",
    name_ja="ペロペロキャンディ",
    rules=[
        Rule(
            "lollipops",
            "Place lollipops, of which some parts are given. Each is a circle, and in the next cell "
            "an upright or a level stick that points at it. No two share a side.",
            "キャンディを置きます。キャンディは、丸と、その隣のマスで丸を向く縦か横の棒でできています。キャンディどうしは辺で接しません。",
            constrain=lambda m, puzzle: place_groups(m, _LOLLIPOPS),
            check=misshapen,
        ),
        EQUALS_HIDDEN,
    ],
    example="https://puzz.link/p?lollipops/5/5/e2a1f3b3e3a",
    clues=[ClueLayer("symbol", Place.CELL, look, PARTS, removable, values_ja=BARS_JA, turned=turned_bar)],
    answer=[
        AnswerLayer(
            "symbol",
            Place.CELL,
            look,
            ("empty", *PARTS),
            "empty",
            lambda puzzle: puzzle["symbol"],
            values_ja=BARS_JA,
            turned=turned_bar,
        )
    ],
    recipe=Recipe(0.14),
)
