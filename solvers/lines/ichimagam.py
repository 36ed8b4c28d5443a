"""Magnetic Ichimaga."""

from collections.abc import Iterator

from cspuz.genre import Answer, Genre, Model, Rule, Violation, stock
from solvers.lines._ichimaga import (
    CIRCLES,
    CONNECTED,
    LINE_COUNTS,
    ONE_TURN,
    ROUTES,
    WITHOUT_CIRCLES,
    lines_between_circles,
)
from solvers.lines._ichimaga_drafts import CIRCLE_BY_CIRCLE
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.ichimagam import FORMAT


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
    recipe=CIRCLE_BY_CIRCLE,
    departures=[WITHOUT_CIRCLES],
)
