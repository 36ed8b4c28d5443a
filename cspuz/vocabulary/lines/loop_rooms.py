"""A loop on a board of rooms."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from cspuz.vocabulary.lines.loops import Loop
from urlcodecs.geometry import Cell, Edge


def pass_rooms_once(
    loop: Loop, rooms: Sequence[Sequence[Cell]], walls: Iterable[Edge], *, may_skip: bool = False
) -> None:
    """The loop crosses each room's walls at most twice and, unless it `may_skip` some, visits every room.

    A wall with the same room on both sides counts twice.
    """
    formula, literals = loop.line.solver.formula, loop.line.literals
    doors: list[list[int]] = [[] for _ in rooms]
    doors_of = {cell: own for room, own in zip(rooms, doors) for cell in room}
    must_leave = len(rooms) > 1 and not may_skip
    for wall in walls:
        first, second, crossed = doors_of[wall[0]], doors_of[wall[1]], literals[wall]
        if must_leave and first is second:
            formula.clauses.append((-crossed,))
        else:
            first.append(crossed)
            second.append(crossed)
    for own in doors:
        formula.at_most(own, 2)
        if must_leave:
            formula.at_least(own, 2)
    if not may_skip:
        loop.meets(rooms)
