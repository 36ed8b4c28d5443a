"""Shimaguni."""

from collections.abc import Iterator

from cspuz.constraints import count_true
from cspuz.genre import Answer, Genre, Model, Recipe, Rule, Shortcut, Violation, stock
from cspuz.genre.facts import neighboring_rooms, rooms
from cspuz.rules.shading import SHADED
from solvers.shading._island_rules import (
    APART,
    COUNTS,
    EVERY_ROOM,
    ISLAND_OF,
    ISLAND_SIZES,
    ISLANDS,
    counted_islands,
)
from urlcodecs import Puzzle
from urlcodecs.formats.shimaguni import FORMAT


def sizes_differ(m: Model, puzzle: Puzzle) -> None:
    size = {room[0]: count_true(m.view(SHADED).at(room)) for room in rooms(puzzle)}
    for a, b in neighboring_rooms(puzzle):
        m.any_of(size[a] != size[b], size[a] == 0)


def twins(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    island = answer.view(ISLAND_OF)
    for a, b in neighboring_rooms(puzzle):
        if len(island[a]) == len(island[b]) > 0:
            yield Violation(
                "Two neighbouring rooms have islands of the same size.", sorted(island[a] | island[b])
            )


DIFFER = Rule(
    "island-sizes-differ",
    "Rooms that share a wall have islands of different sizes.",
    "隣り合う部屋の島は、マス数が異なります。",
    constrain=sizes_differ,
    check=twins,
)


def sized_islands(m: Model, puzzle: Puzzle) -> None:
    """One count for each room serves all the rules."""
    islands = counted_islands(m, puzzle, measured=True)
    if m.holds(DIFFER):
        islands.neighbors_differ()


GENRE = Genre(
    FORMAT,
    name="Shimaguni",
    name_ja="島国",
    rules=[EVERY_ROOM, ISLANDS, COUNTS, APART, DIFFER],
    shortcuts=[Shortcut(sized_islands, replaces=[ISLANDS, COUNTS, APART], includes=[EVERY_ROOM, DIFFER])],
    example="https://puzz.link/p?shimaguni/5/5/gkehe6oeg5i",
    clues=[stock.ROOM_WALLS, ISLAND_SIZES],
    answer=[stock.shading()],
    recipe=Recipe(0.12, layer="number", others={"wall": 0.18}, planted=True, marked=0.8, fewest=0.05),
)
