"""Elastic Link."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise, product
from typing import TYPE_CHECKING

from cspuz.checking.lines import goes_straight, joined, joined_cells, segment_lengths
from cspuz.clauses import FALSE
from cspuz.genre import (
    MARKS,
    Answer,
    ClueLayer,
    Departure,
    Genre,
    Model,
    Place,
    Recipe,
    Rule,
    View,
    Violation,
    domains,
    looks,
    removable,
    stock,
)
from solvers.lines._paired_ends import PASSED, PATHS, pairs, repathing
from solvers.lines._passed_cells import passing
from solvers.lines._random_paths import packed
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.elasticlink import FORMAT
from urlcodecs.geometry import DIRECTIONS, DOWN, LEFT, RIGHT, UP, Cell, Direction

if TYPE_CHECKING:
    from random import Random


_AXES = ((UP, DOWN), (LEFT, RIGHT))
_MOST_DRAFTED_TURNS = 5


def _arms(m: Model, puzzle: Puzzle) -> dict[tuple[Cell, Direction], list[int]]:
    line, arms = m.bools("line"), dict[tuple[Cell, Direction], list[int]]()
    for way in DIRECTIONS:
        for cell in puzzle.board.cells[:: -(way.dy + way.dx)]:
            link = line.literal_for(way.edge(cell), True)
            beyond = arms[way.step(cell), way] if link != FALSE else []
            arms[cell, way] = [-link, *[m.formula.all_of((link, rest)) for rest in beyond]]
    return arms


ARMS: View[dict[tuple[Cell, Direction], list[int]], None] = View("arms", _arms)
"""For each length, whether just so many links run straight out of a cell that way."""


def never_straight(m: Model, puzzle: Puzzle) -> None:
    circles = puzzle["circle"]
    for cell, way in product(circles, (DOWN, RIGHT)):
        for arm, end in zip(m.view(ARMS)[cell, way][1:], puzzle.grid.ray(cell, way)):
            if end in circles:
                m.formula.clauses.append((-arm,))


def straight_paths(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for start, path in answer.view(PATHS).items():
        if start < path[-1] and path[-1] in puzzle["circle"] and min(len(set(at)) for at in zip(*path)) == 1:
            yield Violation("A path does not turn.", path)


def differ_by_one(m: Model, puzzle: Puzzle) -> None:
    arms = m.view(ARMS)
    for (cell, way), lengths in arms.items():
        for side in way.sideways:
            other = arms[cell, side]
            for length, arm in enumerate(lengths[1:], 1) if other[1:] else ():
                fitting = [other[n] for n in (length - 1, length + 1) if 0 < n < len(other)]
                m.formula.clauses.append((-arm, other[0], *fitting))


def stiff_turns(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    line = answer.view(PASSED)
    for cell, others in line.items():
        if len(others) == 2 and not goes_straight(line, cell):
            upright, level = segment_lengths(line, cell)
            if abs(upright - level) != 1:
                yield Violation("The two sides of a turn do not differ by one.", [cell])


def lie_on_lengths(m: Model, puzzle: Puzzle) -> None:
    arms = m.view(ARMS)
    for cell, number in puzzle["number"].items():
        if number != UNKNOWN:
            ways = [
                m.formula.all_of((behind, arms[cell, on][number - length]))
                for back, on in _AXES
                for length, behind in enumerate(arms[cell, back])
                if 0 <= number - length < len(arms[cell, on])
            ]
            m.formula.clauses.append((-m.view(PASSED).literals[cell], *ways))


def wrong_lengths(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    line = answer.view(PASSED)
    for cell, number in puzzle["number"].items():
        if cell in line and number not in (UNKNOWN, *segment_lengths(line, cell)):
            yield Violation("A number is not the length of a straight part through it.", [cell])


PAIRS = pairs(lambda puzzle: puzzle["circle"])
MUST_TURN = Rule(
    "paths-turn",
    "Every path turns at least once.",
    "どの線も1回以上曲がります。",
    constrain=never_straight,
    check=straight_paths,
)
ELASTIC = Rule(
    "lengths-differ-by-one",
    "The two straight parts that meet at a turn differ in length by exactly one.",
    "曲がり角の両側の直線部分は、長さがちょうど1違います。",
    constrain=differ_by_one,
    check=stiff_turns,
)
VISIT_NUMBERS = passing(
    "visit-numbers",
    "A path passes every number and every ?.",
    "線はすべての数字と?を通ります。",
    path=PASSED,
    cells=lambda puzzle: puzzle["number"],
    fault="No path passes a number.",
)
LENGTHS = Rule(
    "segment-lengths",
    "A number is the length of the straight part through its cell; at a turn, of either of the two.",
    "数字は、そのマスを通る直線部分の長さです。曲がり角では、2つのうちどちらかの長さです。",
    constrain=lie_on_lengths,
    check=wrong_lengths,
)


def packed_springs(puzzle: Puzzle, kept: list[list[Cell]], random: Random) -> Puzzle:
    """Every used cell but the ends gets a number; `generate` removes those that are needless."""

    def spring_from(start: Cell, free: set[Cell]) -> list[Cell] | None:
        path, parts = [start], 0
        options = list(product(DIRECTIONS, (1, 2, 3)))
        while options and parts <= _MOST_DRAFTED_TURNS:
            way, length = options.pop(random.randrange(len(options)))
            cells = [way.step(path[-1], steps) for steps in range(1, length + 1)]
            if cells and free.issuperset(cells) and set(path).isdisjoint(cells):
                path, parts = path + cells, parts + 1
                options = list(product(way.sideways, (length - 1, length + 1)))
        return path if parts > 1 else None

    paths = packed(puzzle.grid, kept, spring_from, random)
    line = joined(step for path in paths for step in pairwise(path))
    numbers = {cell: random.choice(segment_lengths(line, cell)) for path in paths for cell in path[1:-1]}
    circles = {path[end]: True for path in paths for end in (0, -1)}
    return replace(puzzle, clues={"circle": circles, "number": numbers})


GENRE = Genre(
    FORMAT,
    name="Elastic Link",
    name_ja="Elastic Link",
    rules=[
        PAIRS,
        MARKS.worded("No path enters a black cell.", "線は黒いマスに入れません。"),
        MUST_TURN,
        ELASTIC,
        VISIT_NUMBERS,
        LENGTHS,
    ],
    example="https://pzprxs.vercel.app/p?elasticlink/5/5/2g1h4m3p3l",
    clues=[
        stock.number_clues(1, stock.longer_side, removable, legal=domains.numbers(1, unknown=True)),
        ClueLayer("circle", Place.CELL, lambda _: looks.circle("white"), (True,)),
        stock.HOLES,
    ],
    answer=[stock.links(stock.beside_clues(False, "hole"))],
    recipe=Recipe(0.6, drafting=repathing(lambda puzzle: puzzle["circle"], packed_springs)),
    departures=[
        Departure(
            "puzz.link's rules pair the circles, but its checker lets a line run on through one.",
            we_reject=[PAIRS.name],
            where=lambda puzzle, answer: any(
                len(joined_cells(answer["line"]).get(cell, ())) == 2 for cell in puzzle["circle"]
            ),
        )
    ],
)
