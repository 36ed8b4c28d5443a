"""Rules about a loop through cells on a board of rooms."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from cspuz.genre import Answer, Model, Rule, Shortcut, Violation
from cspuz.genre.facts import room_at, rooms
from cspuz.rules.loops import LOOP
from cspuz.vocabulary.lines.loop_rooms import pass_rooms_once
from cspuz.vocabulary.lines.room_sketch import SketchedRooms
from cspuz.vocabulary.lines.sketch import LoopSketch
from urlcodecs import Puzzle

__all__ = ["EVERY_ROOM_VISITED", "ROOMS_ONCE", "TWO_DOORS_EACH"]


def _reentered_rooms(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    drawn, room = answer["line"], room_at(puzzle)
    crossings = Counter(
        [room[cell][0] for wall in puzzle["wall"] if drawn[wall] for cell in wall if cell in room]
    )
    for first, count in crossings.items():
        if count > 2:
            yield Violation("The loop crosses a room's walls more than twice.", room[first])


def _missed_rooms(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for room in filter(answer.view(LOOP).keys().isdisjoint, rooms(puzzle)):
        yield Violation("The loop misses a room.", room)


ROOMS_ONCE = Rule(
    "rooms-once",
    "The loop enters no room twice.",
    "同じ部屋に2度入ることはできません。",
    constrain=lambda m, puzzle: pass_rooms_once(m.view(LOOP), rooms(puzzle), puzzle["wall"], may_skip=True),
    check=_reentered_rooms,
)
EVERY_ROOM_VISITED = Rule(
    "every-room",
    "The loop visits every room.",
    "輪はすべての部屋を通ります。",
    constrain=lambda m, puzzle: m.view(LOOP).meets(rooms(puzzle)),
    check=_missed_rooms,
)
TWO_DOORS_EACH = Shortcut(
    lambda m, puzzle: pass_rooms_once(m.view(LOOP), rooms(puzzle), puzzle["wall"]),
    replaces=[ROOMS_ONCE, EVERY_ROOM_VISITED],
)


def pencil_doors(sketch: LoopSketch, puzzle: Puzzle) -> SketchedRooms:
    """Most of `TWO_DOORS_EACH`. After inking, `ink_doors` states the rest."""
    own = SketchedRooms(sketch, rooms(puzzle), puzzle["wall"])
    if len(own.cells) > 1:
        sketch.no |= own.inside
        sketch.counts += [(doors, 2) for doors in own.doors]
    return own


def ink_doors(m: Model, puzzle: Puzzle) -> None:
    if len(rooms(puzzle)) > 1:
        m.view(LOOP).meets(rooms(puzzle))
    else:
        TWO_DOORS_EACH.constrain(m, puzzle)
