"""Goishi Hiroi."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, pairwise, product, takewhile
from typing import TYPE_CHECKING

from cspuz.clauses import FALSE, TRUE
from cspuz.drawing.figures import Figure
from cspuz.genre import (
    MARKS,
    Answer,
    AnswerLayer,
    ClueLayer,
    Departure,
    Drafting,
    Genre,
    Glyph,
    Model,
    Place,
    Recipe,
    Rule,
    View,
    Violation,
    looks,
)
from solvers.lines._clock import Clock
from urlcodecs import Puzzle
from urlcodecs.formats.goishi import FORMAT
from urlcodecs.geometry import DIRECTIONS, Cell, Direction
from urlcodecs.puzzle import Marks

if TYPE_CHECKING:
    from random import Random


Moves = dict[tuple[Cell, Direction], dict[Cell, int]]
"""For a stone and a direction, whether each stone that lies that way comes next. The nearest is first."""


def number_once(m: Model, puzzle: Puzzle) -> None:
    for number in range(1, len(puzzle["stone"]) + 1):
        m.exactly(1, m.values("number").where(number).at(puzzle["stone"]))


def repeated_numbers(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for _, same in groupby(answer.view(ORDER), answer["number"].get):
        if len(stones := list(same)) > 1:
            yield Violation("Two stones have one number.", stones)


def _clock(m: Model, puzzle: Puzzle) -> Clock:
    stones, number = puzzle["stone"], m.values("number")
    clock = Clock(m.formula, dict.fromkeys(stones, TRUE), max(len(stones), 1))
    for stone, times in clock.by.items():
        for time, (sooner, by_now) in enumerate(pairwise(times), 1):
            now = number.literal_for(stone, time)
            m.formula.clauses += ((-now, by_now), (-now, -sooner), (now, sooner, -by_now))
    return clock


ORDER: View[Clock, list[Cell]] = View(
    "order", _clock, lambda puzzle, answer: sorted(puzzle["stone"], key=answer["number"].__getitem__)
)


def _moves(m: Model, puzzle: Puzzle) -> Moves:
    formula, stones, clock, number = m.formula, puzzle["stone"], m.view(ORDER), m.values("number")
    moves: Moves = {}
    leaving = {stone: [number.literal_for(stone, len(stones))] for stone in stones}
    arriving = {stone: [number.literal_for(stone, 1)] for stone in stones}
    for stone, way in product(stones, DIRECTIONS):
        moves[stone, way] = {cell: formula.new() for cell in puzzle.grid.ray(stone, way) if cell in stones}
        for other, move in moves[stone, way].items():
            clock.just_before(stone, other, move)
            leaving[stone].append(move)
            arriving[other].append(move)
    for literals in (*leaving.values(), *arriving.values()):
        formula.exactly(literals, 1)
    return moves


def _drawn_moves(puzzle: Puzzle, answer: Answer) -> list[tuple[Cell, Cell, Direction | None]]:
    number = answer["number"]
    return [
        (a, b, next((way for way in DIRECTIONS if b in puzzle.grid.ray(a, way)), None))
        for a, b in pairwise(answer.view(ORDER))
        if number[b] == number[a] + 1
    ]


MOVES: View[Moves, list[tuple[Cell, Cell, Direction | None]]] = View("moves", _moves, _drawn_moves)
"""A check gets each stone, the next, and the direction between them if they are in line."""


def take_the_nearest(m: Model, puzzle: Puzzle) -> None:
    for (stone, _), ahead in m.view(MOVES).items():
        further = FALSE
        for other, move in reversed(ahead.items()):
            m.view(ORDER).before(other, stone, further)
            further = m.formula.any_of((further, move))


def skipped_stones(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    number = answer["number"]
    for stone, following, way in answer.view(MOVES):
        for cell in takewhile(following.__ne__, puzzle.grid.ray(stone, way) if way else ()):
            if number[cell] > number[following]:
                yield Violation("A move passes over a stone that is still there.", [stone, cell, following])


def never_turn_back(m: Model, puzzle: Puzzle) -> None:
    moves = m.view(MOVES)
    for (stone, way), ahead in moves.items():
        m.formula.at_most([*ahead.values(), *[moves[other, way.opposite][stone] for other in ahead]], 1)


def turns_back(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for (first, stone, way), (same, last, onward) in pairwise(answer.view(MOVES)):
        if stone == same and way and onward is way.opposite:
            yield Violation("A move goes back the way that the last one came.", [first, stone, last])


NUMBERING = Rule(
    "each-number-once",
    "Pick up all stones one by one, starting anywhere, and number them in that order from 1.",
    "好きな石から始めてすべての石を1つずつ拾い、拾った順に1から番号をつけます。",
    constrain=number_once,
    check=repeated_numbers,
    essential=True,
)
IN_LINE = Rule(
    "moves-in-line",
    "Each stone lies in the same row or column as the one before.",
    "次に拾う石は、直前の石と同じ行か列にあります。",
    constrain=lambda m, puzzle: m.view(MOVES),
    check=lambda puzzle, answer: [(a, b) for a, b, way in answer.view(MOVES) if not way],
)
NEAREST = Rule(
    "no-skipping",
    "No move passes over a stone that is still there.",
    "まだ残っている石を飛び越えることはできません。",
    constrain=take_the_nearest,
    check=skipped_stones,
    assumes=[IN_LINE],
)
NO_RETURN = Rule(
    "no-turning-back",
    "No move goes back the way that the last one came.",
    "来た方向へ引き返すことはできません。",
    constrain=never_turn_back,
    check=turns_back,
    assumes=[IN_LINE],
)
SOME_STONE = Rule(
    "some-stone",
    "There is at least one stone.",
    "石は1つ以上あります。",
    constrain=lambda m, puzzle: m.ensure(bool(puzzle["stone"])),
    check=lambda puzzle, answer: () if puzzle["stone"] else [Violation("There is no stone.")],
)


def _with_more_stones(puzzle: Puzzle, stones: list[Cell], wanted: int, random: Random) -> Puzzle | None:
    """Goes on from the last of these stones. No later one lies where a move has passed."""
    grid, passed, back = puzzle.grid, set(stones), None
    for stone, following in pairwise(stones):
        if not (back := next((way for way in DIRECTIONS if stone in grid.ray(following, way)), None)):
            return None
        passed.update(takewhile(stone.__ne__, grid.ray(following, back)))
    while len(stones) < wanted:
        rays = {way: [cell for cell in grid.ray(stones[-1], way) if cell not in passed] for way in DIRECTIONS}
        if not (ways := [way for way, ray in rays.items() if ray and way is not back]):
            return None
        way = random.choice(ways)
        cells, back = rays[way][: random.choice((1, 1, 2, 3))], way.opposite
        passed.update(cells)
        stones.append(cells[-1])
    return replace(puzzle, clues={"stone": dict.fromkeys(stones, True)})


def random_stones(blank: Puzzle, wanted: int, random: Random) -> Puzzle | None:
    """With more than about two stones a line, a draft hardly ever has one answer."""
    most = 4 * sum(blank.grid.size) // 5
    return _with_more_stones(blank, [random.choice(blank.board.cells)], min(wanted, most), random)


def with_another_ending(puzzle: Puzzle, answer: Marks, spot: Cell, random: Random) -> Puzzle | None:
    if not (stones := sorted(puzzle["stone"], key=answer["number"].__getitem__)):
        return None
    kept = max(random.randint(1, len(stones)), random.randint(1, len(stones)))
    return _with_more_stones(puzzle, stones[:kept], len(stones), random)


_NUMBER = Figure("number-on-stone", "", lambda stamp: stamp.write(0.46, 0.54))

GENRE = Genre(
    FORMAT,
    name="Goishi Hiroi",
    name_ja="碁石ひろい",
    rules=[NUMBERING, IN_LINE, NEAREST, NO_RETURN, SOME_STONE],
    example="https://puzz.link/p?goishi/5/5/ppjrv",
    clues=[ClueLayer("stone", Place.CELL, lambda _: looks.circle("white"), (True,), name_ja="碁石")],
    answer=[
        AnswerLayer(
            "number",
            Place.CELL,
            lambda number: Glyph(shape=_NUMBER, text=(str(number),)),
            lambda puzzle: range(1, len(puzzle["stone"]) + 1),
            0,
            lambda puzzle: {cell: 0 for cell in puzzle.board.cells if cell not in puzzle["stone"]},
            penpa_looks=[looks.digit],
        )
    ],
    recipe=Recipe(0.36, drafting=Drafting(random_stones, with_another_ending, whole=True)),
    departures=[
        Departure(
            "puzz.link's editor allows only legal moves, so its checker only looks for an unnumbered stone.",
            we_reject=[NUMBERING.name, IN_LINE.name, NEAREST.name, NO_RETURN.name],
        ),
        Departure(
            "puzz.link's editor never writes a number above the count of stones.",
            we_reject=[MARKS.name],
            where=lambda puzzle, answer: max(answer["number"].values()) > len(puzzle["stone"]),
        ),
    ],
)
