"""Juosan drafts. Only rooms whose bars are mostly alike decide much, so rooms are drawn round random bars."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from cspuz.genre.facts import room_at
from urlcodecs.geometry import Cell, Grid
from urlcodecs.puzzle import Marks, Puzzle

if TYPE_CHECKING:
    from random import Random

_LARGEST_ROOM = 9


def _random_uprights(grid: Grid, random: Random) -> dict[Cell, bool]:
    """Now and then neither bar fits a cell, and the draft may have no answer."""
    upright: dict[Cell, bool] = {}
    for y, x in grid.cells:
        must_stand = upright.get((y - 1, x)) is upright.get((y - 2, x)) is False
        must_lie = upright.get((y, x - 1)) is upright.get((y, x - 2)) is True
        # Three level pairs side by side would force three uprights in the next row.
        pairs = [upright.get((row, x - back)) for row in (y - 1, y) for back in (1, 2)]
        upright[y, x] = must_stand or (not must_lie and (pairs == [False] * 4 or random.random() < 0.5))
    return upright


def rooms_round_bars(blank: Puzzle, wanted: int, random: Random) -> Puzzle:
    grid, upright = blank.grid, _random_uprights(blank.grid, random)
    room = {cell: [cell] for cell in grid.cells}
    for a, b in random.sample(grid.edges, len(grid.edges)):
        joined = sorted({*room[a], *room[b]})
        if upright[a] == upright[b] and len(joined) * wanted <= len(grid.cells):
            room.update(dict.fromkeys(joined, joined))
    walls = {(a, b): True for a, b in grid.edges if room[a] != room[b]}
    numbers = {cells[0]: len(cells) for cells in room.values() if len(cells) > 1}
    return replace(blank, clues={"wall": walls, "number": numbers})


def with_rooms_joined(puzzle: Puzzle, forced: Marks, spot: Cell, random: Random) -> Puzzle | None:
    """One number for an undecided room and its neighbour ties the bars of the two together."""
    room, other = room_at(puzzle), random.choice(puzzle.grid.beyond(spot))
    if other not in room or len(joined := {*room[spot], *room[other]}) > _LARGEST_ROOM:
        return None
    walls = {edge: True for edge in puzzle["wall"] if not joined.issuperset(edge)}
    numbers = {cell: number for cell, number in puzzle["number"].items() if cell not in joined}
    numbers[min(joined)] = random.randint((len(joined) + 1) // 2, len(joined))
    return replace(puzzle, clues={"wall": walls, "number": numbers})
