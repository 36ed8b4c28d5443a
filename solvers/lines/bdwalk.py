"""Building Walk."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from math import inf
from typing import TYPE_CHECKING

from cspuz.clauses import FALSE, TRUE
from cspuz.genre import (
    Answer,
    ClueLayer,
    Departure,
    Genre,
    Glyph,
    Model,
    Place,
    Recipe,
    Rule,
    View,
    Violation,
    domains,
    puzzle_fact,
    stock,
)
from cspuz.genre.layouts import scattered
from solvers.lines._passed_cells import passing
from solvers.lines._start_to_goal import COURSE, END_CLUES, PASSED, PATH
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.bdwalk import ELEVATORS, FORMAT
from urlcodecs.geometry import Cell

if TYPE_CHECKING:
    from random import Random

Floor = list[int]
"""For each level from 0, whether the path is at least that high; the last one is always false."""


@puzzle_fact
def top_floor(puzzle: Puzzle) -> int:
    highest: int = max(puzzle["number"].values(), default=1)
    return highest


class Floors:
    """The floor on which the path enters and leaves each cell. Those far from any number count as one."""

    def __init__(self, m: Model, puzzle: Puzzle) -> None:
        spare, self.level = len(puzzle["elevator"]), {1: 0}
        for lower, upper in pairwise(sorted({1, *puzzle["number"].values()})):
            self.level[upper] = self.level[lower] + min(upper - lower, spare + 1)
        levels = self.level[top_floor(puzzle)] + (0 if m.holds(TOP_FLOOR) else spare)

        def new() -> Floor:
            floor = [TRUE, *m.formula.news(levels), FALSE]
            m.formula.clauses += [(lower, -upper) for lower, upper in pairwise(floor[1:-1])]
            return floor

        self.before = {cell: new() for cell in puzzle.board.cells}
        self.after = self.before | {cell: new() for cell in puzzle["elevator"]}


FLOORS: View[Floors, None] = View("floors", Floors)


def ride(m: Model, puzzle: Puzzle) -> None:
    floors, passed, clauses = m.view(FLOORS), m.view(PASSED).literals, m.formula.clauses
    for (a, b), link in m.bools("line").literals.items():
        moves = [(a, b, link)]
        if a in puzzle["elevator"] or b in puzzle["elevator"]:
            moves = [
                (one, other, m.view(COURSE).steps.get((one, other), FALSE)) for one, other in ((a, b), (b, a))
            ]
        for one, other, made in moves:
            for left, entered in zip(floors.after[one][1:-1], floors.before[other][1:]):
                clauses += ((-made, -left, entered), (-made, left, -entered))
    for cell, number in puzzle["number"].items():
        floor, level = floors.before[cell], floors.level[number]
        clauses += ((-passed[cell], floor[level]), (-passed[cell], -floor[level + 1]))
    for cell, way in puzzle["elevator"].items():
        up = m.formula.new() if way == UNKNOWN else TRUE if way == "up" else FALSE
        before, after = floors.before[cell], floors.after[cell]
        for unless, lower, upper in ((-up, before, after), (up, after, before)):
            clauses += [(-passed[cell], unless, -low, high) for low, high in zip(lower, upper[1:])]


def first_impasse(puzzle: Puzzle, answer: Answer, top: float) -> Cell | None:
    """The cell at which no floor is left. The path can be on any from `low` to `high` but `barred`."""
    low, high, barred = 1.0, top, 0.0
    for cell in answer.view(COURSE):
        if number := puzzle["number"].get(cell):
            if number == barred or not low <= number <= high:
                return cell
            low, high, barred = number, number, 0
        elif way := puzzle["elevator"].get(cell):
            barred = low if way == UNKNOWN and low == high else 0
            low, high = low + 1 if way == "up" else 1, high - 1 if way == "down" else top
            low, high = low + (barred == low), high - (barred == high)
            if low > high:
                return cell
    return None


def wrong_floors(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    if cell := first_impasse(puzzle, answer, inf):
        yield Violation("The elevators cannot take the path to a floor that fits here.", [cell])


def floors_above_the_top(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    if (cell := first_impasse(puzzle, answer, top_floor(puzzle))) and not first_impasse(puzzle, answer, inf):
        yield Violation("The path would have to go above the top floor.", [cell])


def ends_and_elevators(blank: Puzzle, random: Random) -> Puzzle:
    ends = dict(zip(random.sample(blank.board.cells, 2), ("start", "goal")))
    return scattered("elevator", 0.2, ELEVATORS)(replace(blank, clues={"symbol": ends}), random)


def _elevator(way: str) -> Glyph:
    return Glyph(fill="grey") if way == UNKNOWN else Glyph(fill="grey", shape="head", direction=way)


RIDES = Rule(
    "floors",
    "A number is the floor that the path is on there, counted from 1. The path changes floor at every "
    "elevator and nowhere else, by any amount, and in the direction of its arrow if it has one.",
    "数字は、そのマスを通るときの階数で、いちばん下は1階です。階はエレベーターでだけ必ず変わり、"
    "矢印があればその向きに、1階以上動きます。",
    constrain=ride,
    check=wrong_floors,
)
TOP_FLOOR = Rule(
    "top-floor",
    "The building is only as high as the largest number.",
    "ビルの高さは、盤面でいちばん大きい数字の階までです。",
    constrain=lambda m, puzzle: m.view(FLOORS),
    check=floors_above_the_top,
    assumes=[RIDES],
)

GENRE = Genre(
    FORMAT,
    name="Building Walk",
    name_ja="ビルウォーク",
    rules=[
        PATH,
        passing(
            "visit-clues",
            "The path passes every number and every elevator, which is a grey cell.",
            "線は、すべての数字とエレベーター（灰色のマス）を通ります。",
            path=PASSED,
            cells=lambda puzzle: [*puzzle["number"], *puzzle["elevator"]],
            fault="The path misses a number or an elevator.",
        ),
        RIDES,
        TOP_FLOOR.when("m"),
    ],
    example="https://puzz.link/p?bdwalk/4/4/1444.g1g12.i52j",
    clues=[
        replace(
            stock.number_clues(1, stock.longer_side, None, unknown=False, legal=domains.numbers(1)),
            where=lambda puzzle: [cell for cell in puzzle.board.cells if cell not in puzzle["elevator"]],
        ),
        ClueLayer(
            "elevator", Place.CELL, _elevator, ELEVATORS, name_ja="エレベーター", turned=lambda _, way: way
        ),
        END_CLUES,
    ],
    answer=[stock.links()],
    recipe=Recipe(0.25, range(1, 5), layout=ends_and_elevators),
    departures=[
        Departure("puzz.link's checker fails on some lines from G that branch at S.", we_accept=["crash"])
    ],
)
