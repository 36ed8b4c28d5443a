"""Rules about the marked cells of given rooms. The marks may be shading, objects, or the cells of a loop."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise, repeat
from typing import Any

from cspuz.clauses import FALSE
from cspuz.genre import Answer, Model, Rule, View, Violation
from cspuz.genre.facts import room_at, rooms
from cspuz.rules.counting import counting
from cspuz.rules.shading import SHADED, UNSHADED
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.rooms import count_in_rooms, cross_one_wall
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell

__all__ = ["CROSS_ONE_WALL", "SHADED_IN_ROOM", "every_room", "room_count"]

Marked = View[BoolLayer, Any]
"""A view of cells: a layer for constraints, and for checks anything that answers `cell in ...`."""


def room_count(marked: Marked, plural: str, noun_ja: str, *, fault: str | None = None) -> Rule:
    """A number counts the marked cells of its room. `plural` names them, as in "shaded cells"."""
    return counting(
        "room-count",
        f"A number counts the {plural} of its room.",
        f"数字は、その部屋にある{noun_ja}の数です。",
        require=lambda m, puzzle, cell, count, when: count_in_rooms(
            m.view(marked), [room_at(puzzle)[cell]], {cell: count}, when=when
        ),
        measure=lambda puzzle, answer, cell: sum(
            map(answer.view(marked).__contains__, room_at(puzzle)[cell])
        ),
        most=lambda puzzle, cell: len(room_at(puzzle)[cell]),
        fault=fault or f"A number is not the count of {plural} in its room.",
        cells=lambda puzzle, answer, cell: room_at(puzzle)[cell],
        frameless=marked is SHADED,
    )


def every_room(
    marked: Marked,
    noun: str,
    noun_ja: str,
    *,
    fault: str | None = None,
    among: Callable[[Puzzle], Iterable[list[Cell]]] = rooms,
) -> Rule:
    """No room goes without a marked cell. `noun` names one, as in "shaded cell"."""

    def constrain(m: Model, puzzle: Puzzle) -> None:
        literal_of = m.view(marked).literals.get
        m.formula.clauses += [list(map(literal_of, room, repeat(FALSE))) for room in among(puzzle)]

    def check(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
        is_marked = answer.view(marked).__contains__
        for room in among(puzzle):
            if not any(map(is_marked, room)):
                yield Violation(fault or f"A room has no {noun}.", room)

    texts = f"Every room has at least one {noun}.", f"どの部屋にも{noun_ja}が1つ以上あります。"
    return Rule("every-room", *texts, constrain=constrain, check=check, frameless=marked is SHADED)


def _long_stretches(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    shaded, walls = answer.view(SHADED), set(puzzle["wall"])
    for line in puzzle.grid.lines:
        crossed = None
        for edge in pairwise(line):
            if not shaded.isdisjoint(edge):
                crossed = None
            elif edge in walls:
                if crossed:
                    stretch = line[line.index(crossed[0]) : line.index(edge[1]) + 1]
                    yield Violation("A straight stretch of unshaded cells crosses two walls.", stretch)
                crossed = edge


SHADED_IN_ROOM = room_count(SHADED, "shaded cells", "黒マス")
CROSS_ONE_WALL = Rule(
    "cross-one-wall",
    "No straight stretch of unshaded cells may cross more than one wall.",
    "まっすぐ続く白マスが、境界線を2本以上またいではいけません。",
    constrain=lambda m, puzzle: cross_one_wall(m.view(UNSHADED), puzzle["wall"]),
    check=_long_stretches,
)
