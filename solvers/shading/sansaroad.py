"""Sansa Road."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from cspuz.genre import (
    MARKS,
    Answer,
    ClueLayer,
    Genre,
    Model,
    Place,
    Recipe,
    Rule,
    Violation,
    looks,
    stock,
)
from cspuz.rules.majority_dots import DOTS, MAJORITY_DOTS
from cspuz.rules.shading import NO_UNSHADED_2X2, UNSHADED, UNSHADED_CONNECTED
from urlcodecs import Puzzle
from urlcodecs.formats.sansaroad import FORMAT

if TYPE_CHECKING:
    from random import Random


def lead_on(m: Model, puzzle: Puzzle) -> None:
    road, forks = m.view(UNSHADED).literals, puzzle["triangle"]
    for cell, others in puzzle.board.neighbors.items():
        m.formula.exactly([road[other] for other in others], 2 + (cell in forks), (-road[cell],))


def wrong_ways(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    road = answer.view(UNSHADED)
    for cell in road:
        ways = len(road.intersection(puzzle.board.neighbors[cell]))
        if cell in puzzle["triangle"] and ways != 3:
            yield Violation("A triangle does not have three unshaded neighbours.", [cell])
        elif cell not in puzzle["triangle"] and ways != 2:
            yield Violation("An unshaded cell does not have two unshaded neighbours.", [cell])


def some_forks(blank: Puzzle, random: Random) -> Puzzle:
    """Roads that have no end fork an even number of times."""
    count = 2 * random.randint(0, min(2, stock.area(blank) // 12))
    return replace(blank, clues={"triangle": dict.fromkeys(random.sample(blank.board.cells, count), True)})


GENRE = Genre(
    FORMAT,
    name="Sansa Road",
    name_ja="サンサロード",
    rules=[
        MARKS.worded("Shade some cells, but no triangle.", "三角のないマスをいくつか塗ります。"),
        UNSHADED_CONNECTED,
        NO_UNSHADED_2X2,
        Rule(
            "forks-at-triangles",
            "A triangle shares a side with three unshaded cells, and any other unshaded cell with two.",
            "三角のマスはちょうど3つの白マスと、ほかの白マスはちょうど2つの白マスと、辺で接します。",
            constrain=lead_on,
            check=wrong_ways,
        ),
        MAJORITY_DOTS,
    ],
    example="https://pzprxs.vercel.app/p?sansaroad/6/5/h4zj4q3p",
    clues=[
        replace(
            DOTS, where=lambda puzzle: [(y, x) for y, x in Place.POINT.positions(puzzle) if y * x % 2 == 0]
        ),
        ClueLayer("triangle", Place.CELL, lambda _: looks.symbol("triangle"), (True,), name_ja="三角"),
    ],
    answer=[stock.shading(stock.on_clues(False, "triangle"))],
    recipe=Recipe(0.15, ("white", "white", "grey", "grey", "black"), layout=some_forks),
)
