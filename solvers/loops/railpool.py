"""Rail Pool."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import combinations
from typing import TYPE_CHECKING

from cspuz.checking.lines import Joined, joined, joined_cells, segment_lengths
from cspuz.clauses import FALSE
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
from solvers.loops._arms import Arm, arm
from solvers.loops._drafts import random_loop, with_cell_moved
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.railpool import FORMAT
from urlcodecs.geometry import DOWN, RIGHT, Cell, Direction
from urlcodecs.puzzle import Marks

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


def starts_towards(m: Model, room: list[Cell], way: Direction, reach: int) -> Iterator[tuple[Cell, int]]:
    """Each cell from which a line that way may meet the room within reach, and after how many links."""
    cells, line = set(room), m.bools("line").literals
    for cell in room:
        yield cell, 0
        for gap in range(1, reach + 1):
            start = way.step(cell, -gap)
            if start in cells or line.get(way.edge(start), FALSE) == FALSE:
                break
            yield start, gap


def lay_rails(m: Model, puzzle: Puzzle) -> None:
    formula, line = m.formula, m.bools("line").literals

    @cache
    def segment(ahead: Arm, behind: int, length: int) -> int:
        return formula.all_of((-behind, ahead.reaches(length), -ahead.reaches(length + 1)))

    for room, numbers, unknown in clued_rooms(puzzle):
        longest = stock.longer_side(puzzle) if unknown else max(numbers)
        segments: defaultdict[int, list[int]] = defaultdict(list)
        for way in (DOWN, RIGHT):
            for start, gap in starts_towards(m, room, way, longest + 1):
                ahead, behind = arm(m, start, way), line.get((way.step(start, -1), start), FALSE)
                for length in range(max(gap, 1), min(ahead.longest, longest) + 1):
                    segments[length].append(segment(ahead, behind, length))
                formula.clauses.append((-ahead.reaches(longest + 1),))
        formula.clauses += [segments.pop(number, []) for number in sorted(numbers)]
        formula.exactly([formula.any_of(own) for own in segments.values()], unknown)


def lengths_in(line: Joined, room: list[Cell]) -> set[int]:
    return {length for cell in room for length in segment_lengths(line, cell)}


def wrong_lengths(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for room, numbers, unknown in clued_rooms(puzzle):
        lengths = lengths_in(answer.view(LOOP), room)
        if not numbers <= lengths or len(lengths - numbers) != unknown:
            yield Violation("A room's clues are not the lengths of the segments that meet it.", room)


def with_clues_of(line: Joined, puzzle: Puzzle) -> Puzzle:
    clues = {
        room[0]: tuple(n if n <= _LONGEST else UNKNOWN for n in lengths)
        for room in rooms(puzzle)
        if len(lengths := sorted(lengths_in(line, room))) <= 4
    }
    return replace(puzzle, clues={**puzzle.clues, "numbers": clues})


def clues_of_a_loop(blank: Puzzle, wanted: int, random: Random) -> Puzzle | None:
    if not (loop := random_loop(blank.grid, stock.area(blank), random)):
        return None
    line = joined(zip(loop, loop[1:] + loop[:1]))
    holes = {cell: True for cell in blank.board.cells if cell not in line}
    puzzle = ragged_rooms(3.5)(blank, random)
    return with_clues_of(line, replace(puzzle, clues={**puzzle.clues, "hole": holes}))


def with_walls_moved(puzzle: Puzzle, answer: Marks, spot: Cell, random: Random) -> Puzzle | None:
    line = joined_cells(answer["line"])
    moved = with_cell_moved(puzzle, answer, spot, random)
    return moved and with_clues_of(line, moved)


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
    recipe=Recipe(0.25, drafting=Drafting(clues_of_a_loop, with_walls_moved, whole=True)),
)
