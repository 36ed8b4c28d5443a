"""Drafts of Kaisu, whose rooms are laid along a random path.

Circles on a first visit say little. Two side by side, in a room that was entered once before, force a link.
"""

from __future__ import annotations

from collections import Counter
from dataclasses import replace
from itertools import groupby
from typing import TYPE_CHECKING

from cspuz.checking.lines import joined_cells
from cspuz.checking.paths import follow
from cspuz.genre.facts import rooms
from cspuz.genre.layouts import walled
from solvers.lines._random_paths import path_through_all
from solvers.lines._start_to_goal import ends
from urlcodecs.geometry import Board, Cell
from urlcodecs.puzzle import Marks, Puzzle

if TYPE_CHECKING:
    from random import Random


def _telling_rooms(board: Board, path: list[Cell], free: set[Cell], random: Random) -> list[list[Cell]]:
    """Rooms of a link and an earlier cell beside it. A cell left over joins one that was passed before it."""
    time, found = {cell: step for step, cell in enumerate(path)}, []
    links = [path[step : step + 2] for step in range(len(path) - 2)]
    for link in random.sample(links, len(links)):
        beside = [other for cell in link for other in board.neighbors[cell] if other in free]
        earlier = [other for other in beside if time[other] < time[link[0]] - 1]
        if earlier and free.issuperset(link):
            found.append([random.choice(earlier), *link])
            free = free.difference(found[-1])
    for cell in sorted(free, key=time.__getitem__):
        beside_it = set(board.neighbors[cell])
        before = [room for room in found if beside_it.intersection(room) and time[room[-1]] < time[cell]]
        if before:
            min(before, key=len).append(cell)
        else:
            found.append([cell])
    return found


def _circled(blank: Puzzle, path: list[Cell], pieces: list[list[Cell]]) -> Puzzle:
    """In each room, the last visit that is long enough gets its circles."""
    puzzle = walled(blank, pieces)
    room_of = {cell: room[0] for room in puzzle.board.rooms(puzzle["wall"]) for cell in room}
    entered, circles = Counter[Cell](), dict[Cell, list[Cell]]()
    for room, stretch in groupby(path, room_of.__getitem__):
        entered[room] += 1
        if len(cells := [cell for cell in stretch if cell not in (path[0], path[-1])]) >= entered[room]:
            circles[room] = cells[: entered[room]]
    clues: Marks = {
        "wall": puzzle["wall"],
        "circle": {cell: "white" for cells in circles.values() for cell in cells},
        "symbol": {path[0]: "start", path[-1]: "goal"},
    }
    return replace(puzzle, clues=clues)


def circled_path(blank: Puzzle, wanted: int, random: Random) -> Puzzle:
    path = path_through_all(blank.grid, random)
    return _circled(blank, path, _telling_rooms(blank.board, path, set(path), random))


def with_a_new_room(puzzle: Puzzle, answer: Marks, spot: Cell, random: Random) -> Puzzle:
    """The rooms at and beside the spot are laid afresh."""
    line, start = joined_cells(answer["line"]), ends(puzzle)[0]
    path, near = follow(line, start, line[start][0], ()), {spot, *puzzle.board.neighbors[spot]}
    kept = [room for room in rooms(puzzle) if near.isdisjoint(room)]
    fresh = _telling_rooms(puzzle.board, path, set(path).difference(*kept), random)
    missed = [[cell] for cell in sorted(set(puzzle.board.cells).difference(path, *kept))]
    return _circled(puzzle, path, kept + fresh + missed)
