"""Moon or Sun."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from cspuz.constraints import fold_or
from cspuz.genre import Answer, ClueLayer, Genre, Model, Place, Recipe, Rule, View, Violation, looks, stock
from cspuz.genre.facts import room_at, rooms
from cspuz.genre.layouts import walled
from cspuz.rules.loop_in_rooms import EVERY_ROOM_VISITED, ROOMS_ONCE, TWO_DOORS_EACH, ink_doors, pencil_doors
from cspuz.rules.loops import LOOP, SINGLE_LOOP
from cspuz.rules.sketching import ink, new_sketch, sketching
from cspuz.vocabulary.layers import Bools
from solvers.loops._drafts import rooms_passed_once
from solvers.loops._moonsun_sketch import RoomKinds
from urlcodecs import Puzzle
from urlcodecs.formats.moonsun import FORMAT
from urlcodecs.geometry import Cell

if TYPE_CHECKING:
    from random import Random


def _collected(puzzle: Puzzle, answer: Answer) -> dict[Cell, set[str]]:
    symbols, line = puzzle["symbol"], answer.view(LOOP)
    return {room[0]: {symbols[at] for at in room if at in symbols and at in line} for room in rooms(puzzle)}


KINDS: View[Bools, dict[Cell, set[str]]] = View(
    "room-kinds", lambda m, puzzle: Bools.new(m, len(rooms(puzzle))), _collected
)
"""A constraint gets whether each room is a sun room; a check, the symbols passed, by a room's first cell."""


def collect_one_kind(m: Model, puzzle: Puzzle) -> None:
    symbols, visited = puzzle["symbol"], m.view(LOOP).visited
    for room, sunny in zip(rooms(puzzle), m.view(KINDS)):
        for symbol, chosen, refused in (("sun", sunny, ~sunny), ("moon", ~sunny, sunny)):
            passed = visited.at([cell for cell in room if symbols.get(cell) == symbol])
            binds = chosen if m.holds(EVERY_ROOM_VISITED) else chosen & fold_or(list(visited.at(room)))
            m.all_of(passed or False, when=binds)
            m.none_of(passed, when=refused)


def collecting_faults(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    symbols, line = puzzle["symbol"], answer.view(LOOP)
    for room, passed in zip(rooms(puzzle), answer.view(KINDS).values()):
        if not passed and not line.keys().isdisjoint(room):
            yield Violation("The loop passes no sun or moon in a room.", room)
        elif len(passed) > 1:
            yield Violation("The loop passes both a sun and a moon in one room.", room)
        elif missed := [cell for cell in room if symbols.get(cell) in passed and cell not in line]:
            yield Violation("The loop passes only some of a room's suns, or of its moons.", missed)


def alternate(m: Model, puzzle: Puzzle) -> None:
    line = m.bools("line").literals
    sunny = {cell: kind for room, kind in zip(rooms(puzzle), m.view(KINDS).literals) for cell in room}
    for a, b in puzzle["wall"]:
        if sunny[a] != sunny[b]:
            m.formula.clauses += ((-line[a, b], sunny[a], sunny[b]), (-line[a, b], -sunny[a], -sunny[b]))


def repeated_kinds(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    passed, room = answer.view(KINDS), room_at(puzzle)
    for a, b in filter(answer["line"].get, puzzle["wall"]):
        first, second = room[a][0], room[b][0]
        if first != second and len(passed[first]) == 1 and passed[first] == passed[second]:
            yield Violation("The loop passes two sun rooms, or two moon rooms, in a row.", (a, b))


ONE_KIND = Rule(
    "suns-or-moons",
    "In a room it collects all the suns and no moon, or all the moons and no sun, and at least one.",
    "通る部屋では、太陽か月の一方だけを、1つ以上、残さず通ります。",
    constrain=collect_one_kind,
    check=collecting_faults,
)
ALTERNATE = Rule(
    "rooms-alternate",
    "Along the loop, sun rooms and moon rooms take turns.",
    "太陽を通る部屋と月を通る部屋は、輪の上で交互に並びます。",
    constrain=alternate,
    check=repeated_kinds,
    assumes=[ONE_KIND],
)


def sketch_rooms(m: Model, puzzle: Puzzle) -> None:
    sketch = new_sketch(m)
    kinds = RoomKinds(sketch, pencil_doors(sketch, puzzle), puzzle["symbol"])
    sketch.steps.append(kinds.deduce)
    kinds.require(m.formula, ink(m, sketch))
    ink_doors(m, puzzle)


def nights_and_days(blank: Puzzle, random: Random) -> Puzzle:
    found, loop = rooms_passed_once(blank, 5.3, random)
    symbols = {
        cell: ("sun", "moon")[(number + (cell in loop)) % 2]
        for number, room in enumerate(found)
        for cell in room
        if cell == room[0] or random.random() < 0.35
    }
    return replace(blank, clues={**walled(blank, found).clues, "symbol": symbols}) if found else blank


GENRE = Genre(
    FORMAT,
    name="Moon or Sun",
    name_ja="月か太陽",
    rules=[
        SINGLE_LOOP,
        EVERY_ROOM_VISITED,
        ROOMS_ONCE,
        ONE_KIND,
        ALTERNATE,
    ],
    shortcuts=[sketching(sketch_rooms, instead_of=[TWO_DOORS_EACH, ONE_KIND, ALTERNATE]), TWO_DOORS_EACH],
    example="https://puzz.link/p?moonsun/5/5/8jla0f702o90ga4i9",
    clues=[
        stock.ROOM_WALLS,
        ClueLayer(
            "symbol", Place.CELL, looks.symbol, ("sun", "moon"), values_ja={"sun": "太陽", "moon": "月"}
        ),
    ],
    answer=[stock.links()],
    recipe=Recipe(
        0.5, layer="symbol", layout=nights_and_days, others={"wall": 0.19}, planted=True, fewest=0.42
    ),
)
