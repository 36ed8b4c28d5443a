"""Star Battle."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from cspuz.clauses import TRUE
from cspuz.genre import (
    Answer,
    AnswerLayer,
    ClueLayer,
    Genre,
    Model,
    Place,
    Recipe,
    Rule,
    Shortcut,
    Violation,
    domains,
    looks,
    stock,
)
from cspuz.genre.facts import rooms
from cspuz.genre.layouts import ragged_rooms
from cspuz.rules.objects import objects, objects_apart
from solvers.objects._starbattle_techniques import techniques
from urlcodecs import Puzzle
from urlcodecs.formats.starbattle import FORMAT
from urlcodecs.geometry import Cell

if TYPE_CHECKING:
    from random import Random

STARS = objects("star")


def stars_in_each(noun: str, noun_ja: str, houses: Callable[[Puzzle], Sequence[Sequence[Cell]]]) -> Rule:
    def constrain(m: Model, puzzle: Puzzle) -> None:
        star_at, count = m.view(STARS).literals.__getitem__, puzzle["stars"].get(0, 1)
        for house in houses(puzzle):
            m.formula.exactly(list(map(star_at, house)), count)

    def check(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
        stars, count = answer.view(STARS), puzzle["stars"].get(0, 1)
        for house in houses(puzzle):
            if len(stars.intersection(house)) != count:
                yield Violation(f"A {noun} has the wrong number of stars.", house)

    text = f"Each {noun} has as many stars as the number beside the board."
    text_ja = f"どの{noun_ja}にも、盤面の外に示された数だけ星を置きます。"
    return Rule(f"stars-per-{noun}", text, text_ja, constrain=constrain, check=check)


COUNTS = [
    stars_in_each("row", "行", lambda puzzle: puzzle.grid.rows),
    stars_in_each("column", "列", lambda puzzle: puzzle.grid.columns),
    stars_in_each("room", "部屋", rooms),
]


def equal_totals(m: Model, puzzle: Puzzle) -> None:
    """A solver is slow to find this by counting. It also guesses stars, each of which decides many cells."""
    m.formula.phases += [star for star in m.view(STARS).literals.values() if star > TRUE]
    m.ensure(puzzle.grid.height == puzzle.grid.width == len(rooms(puzzle)))


def a_room_for_each_row(blank: Puzzle, random: Random) -> Puzzle:
    side = blank.board.height
    walls = ragged_rooms(len(blank.board.cells) / side)(blank, random)["wall"]
    return replace(blank, clues={"wall": walls, "stars": {0: 1 + (side >= 9) + (side >= 14)}})


GENRE = Genre(
    FORMAT,
    name="Star Battle",
    name_ja="スターバトル",
    rules=[*COUNTS, objects_apart(STARS, "stars", "星")],
    shortcuts=[Shortcut(equal_totals, assumes=COUNTS)],
    example="https://puzz.link/p?starbattle/6/6/1/2i95udef9152",
    clues=[
        stock.ROOM_WALLS,
        ClueLayer(
            "stars",
            Place.ITEM,
            looks.star_count,
            (1, 2, 3),
            where=lambda puzzle: [0],
            legal=domains.numbers(1),
            name_ja="星の数",
        ),
    ],
    answer=[AnswerLayer("star", Place.CELL, looks.star)],
    techniques=techniques,
    recipe=Recipe(0.1, layout=a_room_for_each_row, planted=True),
)
