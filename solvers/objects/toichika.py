"""Toichika."""

from collections.abc import Iterator
from itertools import combinations

from cspuz.clauses import FALSE
from cspuz.genre import (
    Answer,
    AnswerLayer,
    ClueLayer,
    Genre,
    Model,
    Place,
    Recipe,
    Rule,
    Shortcut,
    View,
    Violation,
    looks,
    removable,
    stock,
)
from cspuz.genre.facts import neighboring_rooms, room_at, rooms
from cspuz.genre.layouts import ragged_rooms
from cspuz.rules.objects import objects, one_per_room
from cspuz.rules.shading import SHADED
from urlcodecs import Puzzle
from urlcodecs.formats.toichika import FORMAT
from urlcodecs.geometry import DIRECTIONS, Cell, Direction

ARROWS = objects("arrow", name=SHADED.name, empty="empty")


def directed_lines(puzzle: Puzzle) -> Iterator[tuple[tuple[Cell, ...], Direction]]:
    yield from ((row, Direction.RIGHT) for row in puzzle.grid.rows)
    yield from ((column, Direction.DOWN) for column in puzzle.grid.columns)


def face_in_pairs(m: Model, puzzle: Puzzle) -> None:
    """Each gap of a line lies between a pair or not, which only an arrow along the line changes."""
    options, formula = m.values("arrow").literal_for, m.formula
    for line, way in directed_lines(puzzle):
        between = [FALSE, *formula.news(len(line) - 1), FALSE]
        for cell, before, after in zip(line, between, between[1:]):
            opens, closes, empty = (options(cell, value) for value in (way, way.opposite, "empty"))
            formula.clauses += (
                *((-opens, after), (-opens, -before), (-closes, before), (-closes, -after)),
                *((-before, closes, empty), (-after, opens, empty)),
                *((-before, closes, after), (-after, opens, before)),
            )


def read_partners(puzzle: Puzzle, answer: Answer) -> dict[Cell, Cell | None]:
    arrows, partners = answer["arrow"], {}
    for cell in answer.view(ARROWS):
        way = Direction(arrows[cell])
        seen = next(filter(answer.view(ARROWS).__contains__, puzzle.grid.ray(cell, way)), None)
        partners[cell] = seen if seen and arrows[seen] == way.opposite else None
    return partners


PARTNERS: View[None, dict[Cell, Cell | None]] = View("partners", read=read_partners)


def lone_arrows(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for cell, partner in answer.view(PARTNERS).items():
        if partner is None:
            yield Violation("An arrow does not face a partner.", [cell])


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
PAIRED = Rule(
    "arrows-paired",
    "The arrows form pairs that point at each other, with no other arrow between them.",
    "矢印は2つずつ向かい合ってペアになります。ペアの間にほかの矢印は入りません。",
    constrain=face_in_pairs,
    check=lone_arrows,
)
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
    clues=[stock.ROOM_WALLS, ClueLayer("arrow", Place.CELL, looks.symbol, DIRECTIONS, removable)],
    answer=[
        AnswerLayer(
            "arrow", Place.CELL, looks.symbol, ("empty", *DIRECTIONS), "empty", lambda puzzle: puzzle["arrow"]
        )
    ],
    recipe=Recipe(0.01, layer="arrow", layout=ragged_rooms(3.5)),
)
