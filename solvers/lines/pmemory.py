"""Persistence of Memory. As on puzz.link, the two circles may touch each other."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import pairwise
from typing import TYPE_CHECKING

from cspuz.checking.lines import Joined, joined, joined_cells
from cspuz.errors import InputError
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
    looks,
    puzzle_fact,
    stock,
)
from cspuz.genre.facts import rooms
from cspuz.genre.layouts import grown, walled
from cspuz.rules.rooms import every_room
from solvers.lines._paired_ends import PASSED, pairs
from solvers.lines._random_paths import clear_of
from urlcodecs import Puzzle
from urlcodecs.formats.pmemory import FORMAT
from urlcodecs.geometry import DIRECTIONS, Cell, Grid
from urlcodecs.puzzle import Marks

if TYPE_CHECKING:
    from random import Random


_DRAFTED_SIZES = (1, 2, 2, 3, 3, 4)


def admit_two_circles(puzzle: Puzzle) -> None:
    if len(puzzle["circle"]) != 2:
        raise InputError(f"pmemory needs two circles, not {len(puzzle['circle'])}")


@puzzle_fact
def shaded_rooms(puzzle: Puzzle) -> list[list[Cell]]:
    return [room for room in rooms(puzzle) if room[0] in puzzle["tint"]]


@puzzle_fact
def twins(puzzle: Puzzle) -> list[tuple[list[Cell], list[Cell]]]:
    """Each shaded room with the one before it that has its shape and lies the same way."""
    alike = defaultdict(list)
    for room in shaded_rooms(puzzle):
        alike[tuple((y - room[0][0], x - room[0][1]) for y, x in room)].append(room)
    return [pair for same in alike.values() for pair in pairwise(same)]


def keep_clear(m: Model, puzzle: Puzzle) -> None:
    passed, circles, clauses = m.view(PASSED).literals, puzzle["circle"].keys(), m.formula.clauses
    for (a, b), link in m.bools("line").literals.items():
        if not circles >= {a, b}:
            clauses.append((-passed[a], -passed[b], link))
    for nw, ne, sw, se in puzzle.board.junctions:
        for a, b, c, d in ((nw, se, ne, sw), (ne, sw, nw, se)):
            if not circles >= {a, b}:
                clauses.append((-passed[a], -passed[b], passed[c], passed[d]))


def touching_cells(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    line = answer.view(PASSED)
    for cell, others in line.items():
        for other in puzzle.grid.around[cell]:
            if cell < other and other in line and other not in others and {cell, other} - {*puzzle["circle"]}:
                between = {(cell[0], other[1]), (other[0], cell[1])} - {cell, other}
                if between.isdisjoint(line):
                    yield Violation("The path touches itself.", [cell, other])


def copy_lines(m: Model, puzzle: Puzzle) -> None:
    line = m.bools("line")
    for twin in twins(puzzle):
        one, other = (line.at([side for cell in room for side in Grid.sides_of(cell)]) for room in twin)
        for a, b in zip(one.literals, other.literals):
            m.formula.clauses += ((-a, b), (a, -b))


def contents(line: Joined, room: Iterable[Cell]) -> list[bool]:
    return [way.step(cell) in line.get(cell, ()) for cell in room for way in DIRECTIONS]


def unequal_twins(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for one, other in twins(puzzle):
        if contents(answer.view(PASSED), one) != contents(answer.view(PASSED), other):
            yield Violation("Two grey rooms of one shape hold different lines.", one + other)


NO_TOUCHING = Rule(
    "no-touching",
    "The path never touches itself, by a side or by a corner, other than round a turn or circle to circle.",
    "線が通るマスどうしは、線に沿った隣や曲がり角、丸どうしを除いて、辺でも角でも接しません。",
    constrain=keep_clear,
    check=touching_cells,
)
EVERY_ROOM = every_room(
    PASSED, "line", "線", fault="The path misses a grey room.", among=lambda puzzle: shaded_rooms(puzzle)
).worded("The path enters every grey room.", "線は、色のついた部屋すべてに入ります。")
COPIES = Rule(
    "equal-rooms",
    "Grey rooms that have the same shape and lie the same way hold the same lines, also where those leave.",
    "形も向きも同じ色つきの部屋には、出入りする位置も含めて、まったく同じ線が入ります。",
    constrain=copy_lines,
    check=unequal_twins,
)


def _random_snake(grid: Grid, random: Random) -> list[Cell]:
    path, barred = [random.choice(grid.cells)], set[Cell]()
    while onward := [cell for cell in grid.neighbors[path[-1]] if cell not in barred and cell not in path]:
        path.append(random.choice(onward))
        barred.update(grid.around[path[-3]] if path[2:] else ())
        barred.update(grid.neighbors[path[-2]])
    return path


def _with_rooms(puzzle: Puzzle, line: Joined, kept: list[list[Cell]], random: Random) -> Puzzle:
    """With as many more shaded rooms as the path allows, most of them in sets of one shape."""
    grid, shaded = puzzle.grid, list(kept)
    free = set(grid.cells).difference(*shaded)

    def shape_of(room: list[Cell]) -> tuple[Cell, ...]:
        return tuple((y - room[0][0], x - room[0][1]) for y, x in room)

    held = {shape_of(room): contents(line, room) for room in shaded}
    for start in random.sample(sorted(free.intersection(line)), len(free.intersection(line))):
        room = sorted(grown(grid, start, random.choice(_DRAFTED_SIZES), free, random))
        if start in free:
            wanted = held.get(shape_of(room), contents(line, room))
            for y, x in [room[0], *random.sample(grid.cells, len(grid.cells))]:
                copy = [(y + dy, x + dx) for dy, dx in shape_of(room)]
                if free.issuperset(copy) and contents(line, copy) == wanted:
                    held[shape_of(room)] = wanted
                    shaded.append(copy)
                    free.difference_update(copy)
    clues = {"circle": puzzle["circle"], "tint": {cell: True for room in shaded for cell in room}}
    return replace(puzzle, clues={**walled(puzzle, [*shaded, free]).clues, **clues})


def rooms_along_a_snake(blank: Puzzle, wanted: int, random: Random) -> Puzzle | None:
    path = max((_random_snake(blank.grid, random) for _ in blank.board.cells), key=len)
    puzzle = replace(blank, clues={"circle": dict.fromkeys((path[0], path[-1]), "black")})
    return _with_rooms(puzzle, joined(pairwise(path)), [], random) if path[1:] else None


def with_other_rooms(puzzle: Puzzle, answer: Marks, spot: Cell, random: Random) -> Puzzle:
    line = joined_cells(answer["line"])
    return _with_rooms(puzzle, line, clear_of(spot, shaded_rooms(puzzle), random), random)


GENRE = Genre(
    FORMAT,
    name="Persistence of Memory",
    name_ja="Persistence of Memory",
    rules=[
        replace(pairs(lambda puzzle: puzzle["circle"]), admit=admit_two_circles).worded(
            "Join the two circles by a path through cell centres that enters no cell twice.",
            "マスの中心を通る1本の線で、2つの丸を結びます。同じマスは2度通れません。",
        ),
        NO_TOUCHING,
        EVERY_ROOM,
        COPIES,
    ],
    example="https://pzprxs.vercel.app/p?pmemory/5/5/9vvnd7po2hltko",
    clues=[
        ClueLayer("tint", Place.CELL, looks.grey, (True,)),
        stock.circle_clues("black", loosen=None),
        stock.ROOM_WALLS,
    ],
    answer=[stock.links()],
    recipe=Recipe(0.5, drafting=Drafting(rooms_along_a_snake, with_other_rooms, whole=True)),
)
