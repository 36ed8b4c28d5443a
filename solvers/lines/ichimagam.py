"""Magnetic Ichimaga."""

from collections.abc import Iterator
from dataclasses import replace
from math import dist
from random import Random

from cspuz.genre import Answer, Drafting, Genre, Model, Recipe, Rule, Violation, stock
from solvers.lines._ichimaga import (
    CIRCLES,
    CONNECTED,
    LINE_COUNTS,
    ONE_TURN,
    ROUTES,
    WITHOUT_CIRCLES,
    lines_between_circles,
)
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.ichimagam import FORMAT
from urlcodecs.geometry import Cell
from urlcodecs.puzzle import Marks


def repel(m: Model, puzzle: Puzzle) -> None:
    number = puzzle["number"]
    m.formula.clauses += [
        (-chosen,)
        for route, chosen in m.view(ROUTES).items()
        if number[route[0]] == number[route[-1]] != UNKNOWN
    ]


def equal_ends(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    number = puzzle["number"].get
    for route in answer.view(ROUTES):
        if route[0] < route[-1] and number(route[0]) == number(route[-1]) != UNKNOWN:
            yield Violation("A line joins two equal numbers.", route)


def empty_circles(blank: Puzzle, wanted: int, random: Random) -> Puzzle:
    return replace(blank, clues={"number": dict.fromkeys(random.sample(blank.board.cells, wanted), UNKNOWN)})


def with_circle_changed(puzzle: Puzzle, forced: Marks, spot: Cell, random: Random) -> Puzzle:
    """Numbers that are read off an answer would often be equal, so they are tried one at a time."""
    circles = sorted(puzzle["number"], key=lambda cell: dist(cell, spot) + 2 * random.random())
    if not circles or random.random() < 0.1:
        return puzzle.with_clue("number", spot, None if spot in circles else UNKNOWN)
    return puzzle.with_clue("number", circles[0], random.choice((1, 2, 2, 3, 3, 4)))


GENRE = Genre(
    FORMAT,
    name="Magnetic Ichimaga",
    name_ja="磁石イチマガ",
    rules=[
        lines_between_circles(may_cross=False),
        ONE_TURN,
        LINE_COUNTS,
        CONNECTED,
        Rule(
            "unequal-ends",
            "No line joins two equal numbers. An empty circle may be joined to any.",
            "同じ数字どうしを線で結ぶことはできません。数字のない丸は、どの丸とも結べます。",
            constrain=repel,
            check=equal_ends,
        ),
    ],
    example="https://puzz.link/p?ichimagam/5/5/g.kdgeg7.i1.h",
    clues=[CIRCLES],
    answer=[stock.links()],
    recipe=Recipe(0.3, drafting=Drafting(empty_circles, with_circle_changed)),
    departures=[WITHOUT_CIRCLES],
)
