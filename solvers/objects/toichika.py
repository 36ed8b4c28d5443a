"""Toichika."""

from collections.abc import Iterator
from itertools import combinations

from cspuz.genre import Answer, Genre, Model, Recipe, Rule, Shortcut, Violation, stock
from cspuz.genre.facts import neighboring_rooms, room_at, rooms
from cspuz.genre.layouts import ragged_rooms
from cspuz.rules.objects import one_per_room
from solvers.objects._arrow_pairs import ARROWS, GIVEN_ARROWS, PAIRED, PARTNERS, PLACED_ARROWS, directed_lines
from urlcodecs import Puzzle
from urlcodecs.formats.toichika import FORMAT


def keep_pairs_far(m: Model, puzzle: Puzzle) -> None:
    options, taken = m.values("arrow").literal_for, m.view(ARROWS).literals
    room, near = room_at(puzzle), set(neighboring_rooms(puzzle))
    near |= {(b, a) for a, b in near}
    for line, way in directed_lines(puzzle):
        m.formula.clauses += [
            (-options(a, way), -options(b, way.opposite), *[taken[cell] for cell in line[i + 1 : j]])
            for (i, a), (j, b) in combinations(enumerate(line), 2)
            if (room[a][0], room[b][0]) in near
        ]


def near_pairs(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    room = room_at(puzzle)
    for a, b in answer.view(PARTNERS).items():
        if b and (room[a][0], room[b][0]) in neighboring_rooms(puzzle):
            yield Violation("The rooms of a pair share a side.", [a, b])


ONE_EACH = one_per_room(ARROWS, "arrow", "矢印")
FAR = Rule(
    "pairs-far",
    "The two rooms of a pair do not share a side.",
    "ペアの矢印が入る2つの部屋は、辺で接してはいけません。",
    constrain=keep_pairs_far,
    check=near_pairs,
)

GENRE = Genre(
    FORMAT,
    name="Toichika",
    name_ja="遠い誓い",
    rules=[ONE_EACH, PAIRED, FAR],
    # A solver is slow to find that one room of an odd number is left over.
    shortcuts=[Shortcut(lambda m, puzzle: m.ensure(len(rooms(puzzle)) % 2 == 0), assumes=[ONE_EACH, PAIRED])],
    views=[ARROWS],
    example="https://puzz.link/p?toichika/6/6/8nkr5ll79qroc472r",
    clues=[stock.ROOM_WALLS, GIVEN_ARROWS],
    answer=[PLACED_ARROWS],
    recipe=Recipe(0.01, layer="arrow", layout=ragged_rooms(3.5)),
)
