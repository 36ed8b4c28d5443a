"""Wataridori. Crossing a wall within a room also counts as entering that room again."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import pairwise
from typing import TYPE_CHECKING

from cspuz.checking.groups import groups
from cspuz.checking.lines import joined_cells
from cspuz.clauses import FALSE, TRUE
from cspuz.expr import BoolExprLike
from cspuz.genre import (
    Answer,
    Departure,
    Genre,
    Model,
    Recipe,
    Rule,
    Shortcut,
    View,
    Violation,
    domains,
    hideable,
    looks,
    stock,
)
from cspuz.genre.facts import room_at, rooms
from cspuz.genre.layouts import ragged_rooms
from cspuz.rules.counting import counting
from solvers.lines._paired_ends import EVERY_CELL, PASSED, PATHS, balance_numbers, pairs, repathing
from solvers.lines._random_paths import packed
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.wataridori import FORMAT
from urlcodecs.geometry import Cell

if TYPE_CHECKING:
    from random import Random


Route = dict[Cell, int]
"""Whether each cell lies on the path of one circle."""

_ROOM_SIZE = 4
_LONGEST_DRAFTED = 9


def route_over(m: Model, puzzle: Puzzle, circle: Cell, cells: Iterable[Cell]) -> Route:
    formula, passed, line = m.formula, m.view(PASSED).literals, m.bools("line").literals
    route = {cell: TRUE if cell == circle else formula.new() for cell in cells}
    for cell, own in route.items():
        formula.clauses.append((-own, passed[cell]))
        for other, edge in zip(puzzle.board.neighbors[cell], puzzle.board.edges_of[cell]):
            formula.clauses.append((-own, -line[edge], route.get(other, FALSE)))
    formula.exactly([route[cell] for cell in puzzle["number"] if cell in route], 2)
    return route


def _routes(m: Model, puzzle: Puzzle) -> dict[Cell, Route]:
    return {circle: route_over(m, puzzle, circle, puzzle.board.cells) for circle in puzzle["number"]}


ROUTES: View[dict[Cell, Route], None] = View("routes", _routes)


def by_room(puzzle: Puzzle, route: Route) -> list[list[Cell]]:
    found = defaultdict(list)
    for cell in route:
        found[room_at(puzzle)[cell][0]].append(cell)
    return list(found.values())


def pass_rooms_once(m: Model, puzzle: Puzzle, route: Route) -> None:
    """One stretch in a room has two ends, each at a wall or at a circle."""
    line, walls = m.bools("line").literals, puzzle["wall"]
    for room in by_room(puzzle, route):
        ends = [route[cell] for cell in room if cell in puzzle["number"]]
        for cell in room:
            doors = [line[edge] for edge in puzzle.board.edges_of[cell] if edge in walls]
            ends += [m.formula.all_of((route[cell], door)) for door in doors]
        m.formula.at_most(ends, 2)


def count_rooms(m: Model, puzzle: Puzzle, route: Route, count: int, when: BoolExprLike = True) -> None:
    visited = [m.formula.any_of(route[cell] for cell in room) for room in by_room(puzzle, route)]
    m.formula.exactly(visited, count, m.unless(when))


def no_return(m: Model, puzzle: Puzzle) -> None:
    for route in m.view(ROUTES).values():
        pass_rooms_once(m, puzzle, route)


def returning_paths(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for start, path in answer.view(PATHS).items():
        stretches = 1 + sum(step in puzzle["wall"] for step in pairwise(path))
        if start < path[-1] and stretches != rooms_on(puzzle, path):
            yield Violation("A path enters a room twice.", path)


def rooms_on(puzzle: Puzzle, path: Iterable[Cell]) -> int:
    return len({room_at(puzzle)[cell][0] for cell in path})


def _walls_away(puzzle: Puzzle, circle: Cell) -> dict[Cell, int]:
    """For each room, by its first cell, the fewest walls between it and the circle."""
    room = room_at(puzzle)
    queue = [room[circle][0]]
    distance = {queue[0]: 0}
    for first in queue:
        for other in {room[other][0] for cell in room[first] for other in puzzle.board.neighbors[cell]}:
            if other not in distance:
                distance[other] = distance[first] + 1
                queue.append(other)
    return distance


def routes_within_reach(m: Model, puzzle: Puzzle) -> None:
    """A route has variables only in the rooms that lie on a short enough way to a circle that it may join."""
    numbers, room = puzzle["number"], room_at(puzzle)
    away, routes = {circle: _walls_away(puzzle, circle) for circle in numbers}, {}
    for circle, number in numbers.items():
        reach, ends = {room[circle][0]}, {circle}
        for other in numbers:
            counts = {number, numbers[other]} - {UNKNOWN}
            most = min(counts, default=len(room))
            if other != circle and len(counts) < 2 and away[circle][room[other][0]] < most:
                ends.add(other)
                reach.update(at for at, walls in away[circle].items() if walls + away[other][at] < most)
        cells = [
            cell for first in sorted(reach) for cell in room[first] if cell in ends or cell not in numbers
        ]
        route = routes[circle] = route_over(m, puzzle, circle, cells)
        pass_rooms_once(m, puzzle, route)
        if number != UNKNOWN:
            count_rooms(m, puzzle, route, number)
    for circle, route in routes.items():
        m.formula.clauses += [
            (-route[end], routes[end].get(circle, FALSE)) for end in numbers if end in route
        ]


PAIRS = pairs(lambda puzzle: puzzle["number"])
ONCE = Rule(
    "rooms-once",
    "A path that has left a room never comes back to it.",
    "線は、一度出た部屋には戻れません。",
    constrain=no_return,
    check=returning_paths,
)
ROOM_COUNTS = counting(
    "room-counts",
    "A number counts the rooms that its path visits, the first and the last included.",
    "数字は、その線が通る部屋の数です。両端の部屋も数えます。",
    require=lambda m, puzzle, cell, count, when: count_rooms(m, puzzle, m.view(ROUTES)[cell], count, when),
    measure=lambda puzzle, answer, cell: rooms_on(puzzle, answer.view(PATHS)[cell]),
    most=lambda puzzle, _: len(rooms(puzzle)),
    fault="A number is not the count of rooms on its path.",
    cells=lambda puzzle, answer, cell: answer.view(PATHS)[cell],
)


def packed_flights(puzzle: Puzzle, kept: list[list[Cell]], random: Random) -> Puzzle:
    puzzle = puzzle if puzzle["wall"] else ragged_rooms(_ROOM_SIZE)(puzzle, random)
    room, beside = room_at(puzzle), puzzle.board.neighbors

    def flight_from(start: Cell, free: set[Cell]) -> list[Cell] | None:
        path = [start]
        while len(path) < _LONGEST_DRAFTED:
            left = {room[cell][0] for cell in path} - {room[path[-1]][0]}
            onward = [
                cell
                for cell in beside[path[-1]]
                if cell in free and room[cell][0] not in left and {cell, *beside[cell]}.isdisjoint(path[:-1])
            ]
            if not onward:
                break
            path.append(
                min(onward, key=lambda cell: len(free.intersection(beside[cell])) + 2 * random.random())
            )
        return path if path[1:] else None

    paths = packed(puzzle.grid, kept, flight_from, random)
    numbers = {path[end]: rooms_on(puzzle, path) for path in paths for end in (0, -1)}
    return replace(puzzle, clues={"wall": puzzle["wall"], "number": numbers})


def has_loop(puzzle: Puzzle, answer: Answer) -> bool:
    line = joined_cells(answer["line"])
    return any(all(len(line[cell]) == 2 for cell in part) for part in groups(line, line))


GENRE = Genre(
    FORMAT,
    name="Wataridori",
    name_ja="わたりどり",
    rules=[PAIRS, ONCE, ROOM_COUNTS, EVERY_CELL.when("f")],
    shortcuts=[
        Shortcut(routes_within_reach, replaces=[ONCE, ROOM_COUNTS]),
        Shortcut(balance_numbers, assumes=[PAIRS, EVERY_CELL]),
    ],
    example="https://pzprxs.vercel.app/p?wataridori/5/5/8jpp0ideg..h1.g2h.h.g3g2.i3./",
    clues=[
        stock.number_clues(
            1,
            lambda puzzle: len(rooms(puzzle)),
            hideable,
            look=looks.circled_number,
            legal=domains.numbers(1, unknown=True),
        ),
        stock.ROOM_WALLS,
    ],
    answer=[stock.links()],
    recipe=Recipe(0.3, drafting=repathing(lambda puzzle: puzzle["number"], packed_flights)),
    departures=[
        Departure(
            "puzz.link's rules have only lines between circles, but its checker overlooks a closed loop.",
            we_reject=[PAIRS.name],
            where=has_loop,
        )
    ],
)
