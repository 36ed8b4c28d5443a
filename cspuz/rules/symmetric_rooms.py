"""Rooms whose shading a half turn leaves as it is."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from cspuz.checking.regions import without_partner
from cspuz.clauses import FALSE
from cspuz.genre import Answer, Model, Rule, Violation
from cspuz.genre.facts import rooms
from cspuz.rules.shading import SHADED
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell


def symmetric_rooms(
    scope: str, noun: str, noun_ja: str, among: Callable[[Puzzle], list[list[Cell]]] = rooms
) -> Rule:
    """Each of these rooms, which is a `noun`, has symmetric shading."""

    def constrain(m: Model, puzzle: Puzzle) -> None:
        shaded = m.view(SHADED).literals
        for room in among(puzzle):
            own, columns = {cell: shaded.get(cell, FALSE) for cell in room}, [x for _, x in room]
            down, across = room[0][0] + room[-1][0], min(columns) + max(columns)
            m.formula.clauses += [
                (-literal, partner)
                for (y, x), literal in own.items()
                if (partner := own.get((down - y, across - x), FALSE)) != literal
            ]

    def check(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
        for room in among(puzzle):
            if (own := answer.view(SHADED).intersection(room)) and without_partner(own, room):
                yield Violation("The shading of a room is not symmetric.", room)

    return Rule(
        f"symmetric={scope}",
        f"The shading of each {noun} looks the same after a half turn about the centre of its bounding box.",
        f"{noun_ja}の黒マスは、その部屋を囲む長方形の中心について点対称になります。",
        constrain=constrain,
        check=check,
    )


SYMMETRIC_ROOMS = symmetric_rooms("rooms", "room", "各部屋")
