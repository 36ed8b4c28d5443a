"""A loop on a board of rooms."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from cspuz.vocabulary.layers import Bools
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


def count_visits(loop: Loop, rooms: Sequence[Sequence[Cell]], counts: Mapping[Cell, int]) -> None:
    """The loop visits that many cells of the room that holds each count. The rooms fill a square grid."""
    formula, known = loop.line.solver.formula, []
    for room in rooms:
        own = counts.keys() & room
        for cell in own:
            formula.exactly(loop.visited.at(room).literals, counts[cell])
        if own:
            known.append(counts[min(own)])
    # A loop's length is even, which a solver would need exponential time to find out.
    if len(known) == len(rooms) and sum(known) % 2:
        formula.clauses.append(())


def alternate_rooms(loop: Loop, rooms: Sequence[Sequence[Cell]], walls: Iterable[Edge]) -> Bools:
    """A Boolean for each room, which changes whenever the loop steps into another room."""
    kinds, literals = Bools.new(loop.line.solver, len(rooms)), loop.line.literals
    kind_at = {cell: kind for room, kind in zip(rooms, kinds.literals) for cell in room}
    clauses = loop.line.solver.formula.clauses
    for wall in walls:
        first, second, closed = kind_at[wall[0]], kind_at[wall[1]], -literals[wall]
        if first != second:
            clauses += ((closed, first, second), (closed, -first, -second))
    return kinds
