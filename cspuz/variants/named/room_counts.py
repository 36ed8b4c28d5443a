"""Neighbouring rooms that differ in how many cells are shaded."""

from __future__ import annotations

from collections.abc import Iterator

from cspuz.constraints import count_true
from cspuz.genre import Answer, Model, Rule, Violation
from cspuz.genre.facts import neighboring_rooms, room_at, rooms
from cspuz.rules.shading import SHADED
from cspuz.variants.named._shading import shades_rooms
from cspuz.variants.values import word
from cspuz.variants.variant import Variant, added
from urlcodecs import Puzzle


def _counts_differ(m: Model, puzzle: Puzzle) -> None:
    count = {room[0]: count_true(m.view(SHADED).at(room)) for room in rooms(puzzle)}
    for a, b in neighboring_rooms(puzzle):
        m.ensure(count[a] != count[b])


def _equal_counts(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    shaded, room = answer.view(SHADED), room_at(puzzle)
    for a, b in neighboring_rooms(puzzle):
        if len(shaded.intersection(room[a])) == len(shaded.intersection(room[b])):
            yield Violation("Two neighbouring rooms have as many shaded cells.", room[a] + room[b])


COUNTS_DIFFER = Rule(
    "neighbours-differ=shaded",
    "Rooms that share a side differ in their number of shaded cells.",
    "辺で接する部屋どうしは、黒マスの数が異なります。",
    constrain=_counts_differ,
    check=_equal_counts,
)

VARIANTS = [
    Variant(
        "neighbours-differ",
        COUNTS_DIFFER.text,
        COUNTS_DIFFER.text_ja,
        fits=shades_rooms,
        apply=lambda genre, _: added(genre, COUNTS_DIFFER),
        values=word("shaded"),
    )
]
