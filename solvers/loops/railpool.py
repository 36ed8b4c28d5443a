"""Rail Pool."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import combinations
from typing import TYPE_CHECKING

from cspuz.checking.lines import Joined, arm_length, joined
from cspuz.genre import (
    Answer,
    ClueLayer,
    Drafting,
    Genre,
    Model,
    Place,
    Recipe,
    Rule,
    Violation,
    domains,
    looks,
    puzzle_fact,
    stock,
)
from cspuz.genre.facts import rooms
from cspuz.genre.layouts import ragged_rooms
from cspuz.rules.loops import CROSSABLE, LOOP, LOOP_OR_NOTHING, VISIT_WHITE_CELLS, loop_avoids
from solvers.loops._arms import arm
from solvers.loops._drafts import random_loop
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.railpool import FORMAT
from urlcodecs.geometry import DOWN, RIGHT, Cell, Direction

if TYPE_CHECKING:
    from random import Random

_LONGEST = 9
CLUES = [
    (*numbers, *[UNKNOWN] * unknown)
    for count in range(1, 4)
    for unknown in range(count + 1)
    for numbers in combinations(range(1, 6), count - unknown)
]


@puzzle_fact
def clued_rooms(puzzle: Puzzle) -> list[tuple[list[Cell], set[int], int]]:
    """Each room that has clues, with its numbers and its count of `?`."""
    entries = [
        (room, [entry for cell in room for entry in puzzle["numbers"].get(cell, ())])
        for room in rooms(puzzle)
    ]
    return [(room, set(own) - {UNKNOWN}, own.count(UNKNOWN)) for room, own in entries if own]


def lay_rails(m: Model, puzzle: Puzzle) -> None:
    formula = m.formula

    @cache
    def segment(start: Cell, way: Direction, length: int) -> int:
        ahead, behind = arm(m, start, way), arm(m, start, way.opposite)
        return formula.all_of((-behind.reaches(1), ahead.reaches(length), -ahead.reaches(length + 1)))

    for room, numbers, unknown in clued_rooms(puzzle):
        longest = stock.longer_side(puzzle) if unknown else max(numbers)
        segments: defaultdict[int, dict[int, None]] = defaultdict(dict)
        for cell in room:
            for way in (DOWN, RIGHT):
                for back in range(min(arm(m, cell, way.opposite).longest, longest + 1) + 1):
                    ahead = arm(m, start := way.step(cell, -back), way)
                    for length in range(max(back, 1), min(ahead.longest, longest) + 1):
                        segments[length][segment(start, way, length)] = None
                    formula.clauses.append((-ahead.reaches(longest + 1),))
        formula.clauses += [list(segments.pop(number, ())) for number in sorted(numbers)]
        formula.exactly([formula.any_of(own) for own in segments.values()], unknown)


def lengths_in(line: Joined, room: list[Cell]) -> set[int]:
    return {
        arm_length(line, cell, way) + arm_length(line, cell, way.opposite)
        for cell in room
        for way in (DOWN, RIGHT)
    } - {0}


def wrong_lengths(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for room, numbers, unknown in clued_rooms(puzzle):
        lengths = lengths_in(answer.view(LOOP), room)
        if not numbers <= lengths or len(lengths - numbers) != unknown:
            yield Violation("A room's clues are not the lengths of the segments that meet it.", room)


def clues_of_a_loop(blank: Puzzle, wanted: int, random: Random) -> Puzzle:
    loop = random_loop(blank.grid, stock.area(blank), random)
    line = joined(zip(loop, loop[1:] + loop[:1]))
    puzzle = ragged_rooms(3.5)(blank, random)
    puzzle = replace(
        puzzle, clues={**puzzle.clues, "hole": {cell: True for cell in blank.board.cells if cell not in line}}
    )
    for room in rooms(puzzle):
        if len(lengths := sorted(lengths_in(line, room))) <= 4:
            puzzle = puzzle.with_clue(
                "numbers", room[0], tuple(n if n <= _LONGEST else UNKNOWN for n in lengths)
            )
    return puzzle


GENRE = Genre(
    FORMAT,
    name="Rail Pool",
    name_ja="Rail Pool",
    rules=[
        LOOP_OR_NOTHING,
        VISIT_WHITE_CELLS,
        loop_avoids("hole", "black cell", "黒マス"),
        Rule(
            "segment-lengths",
            "A room's clues, if it has any, list all the different lengths, in links, of the straight "
            "segments that have a cell in it. Each ? stands for a further length.",
            "部屋のヒントは、その部屋に1マスでもかかるまっすぐな線の長さを、もれなく1種類ずつ表します。"
            "?は、ほかのどのヒントとも違う長さです。ヒントのない部屋は自由です。",
            constrain=lay_rails,
            check=wrong_lengths,
        ),
    ],
    views=[CROSSABLE],
    example="https://puzz.link/p?railpool/5/5/124v3wc9g04s4040000",
    clues=[
        ClueLayer(
            "numbers",
            Place.CELL,
            looks.numbers,
            CLUES,
            legal=domains.lists(domains.numbers(1, _LONGEST, unknown=True)),
        ),
        stock.ROOM_WALLS,
        stock.HOLES,
    ],
    answer=[stock.links(stock.beside_clues(False, "hole"))],
    recipe=Recipe(0.25, drafting=Drafting(clues_of_a_loop, lambda *_: None)),
)
