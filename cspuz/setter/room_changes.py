"""Random rooms and changes to them, which keep to a design's symmetry."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace
from random import Random

from cspuz.checking.groups import groups
from cspuz.genre.facts import puzzle_fact, rooms
from cspuz.genre.places import Place
from cspuz.setter.design import Design
from urlcodecs.geometry import Cell
from urlcodecs.puzzle import Puzzle


@puzzle_fact
def room_numbers(puzzle: Puzzle) -> Mapping[Cell, int]:
    return {cell: number for number, room in enumerate(rooms(puzzle)) for cell in room}


def shifted(design: Design, puzzle: Puzzle, cell: Cell, beside: Cell) -> Puzzle | None:
    """With the cell in the room of its neighbour. None if a room would vanish or fall apart."""
    before = room_numbers(puzzle)
    after, touched = dict(before), set()
    for mover, host in zip(design.images(Place.CELL, cell), design.images(Place.CELL, beside)):
        if mover not in before or host not in before:
            return None
        after[mover] = before[host]
        touched |= {before[mover], before[host]} if design.is_symmetric else {before[mover]}
    for number in touched:
        if len(groups([at for at, room in after.items() if room == number], puzzle.board.neighbors)) != 1:
            return None
    return _walled(design, puzzle, before, after)


def joined(design: Design, puzzle: Puzzle, cell: Cell, beside: Cell) -> Puzzle:
    before = room_numbers(puzzle)
    after = dict(before)
    for one, other in zip(design.images(Place.CELL, cell), design.images(Place.CELL, beside)):
        gone, kept = after.get(one), after.get(other)
        after = {at: kept if room == gone and kept is not None else room for at, room in after.items()}
    return _walled(design, puzzle, before, after)


def carved(design: Design, puzzle: Puzzle, room: list[Cell], size: int, random: Random) -> Puzzle:
    """With a room of up to this size cut out of that one."""
    neighbors, inside, piece = puzzle.board.neighbors, set(room), [random.choice(room)]
    while len(piece) < min(size, len(room) // 2):
        piece.append(
            random.choice([c for at in piece for c in neighbors[at] if c in inside and c not in piece])
        )
    outline = (edge for cell in piece for edge in puzzle.board.edges_of[cell] if not set(edge) <= set(piece))
    walls = {image: True for edge in outline for image in design.images(Place.EDGE, edge)}
    return replace(puzzle, clues={**puzzle.clues, "wall": {**puzzle["wall"], **walls}})


def without_loose_walls(puzzle: Puzzle) -> Puzzle:
    room = room_numbers(puzzle)
    walls = {(a, b): True for a, b in puzzle["wall"] if a not in room or room[a] != room.get(b)}
    return replace(puzzle, clues={**puzzle.clues, "wall": walls})


def are_rectangles(rooms: Iterable[list[Cell]]) -> bool:
    return all(len(room) == len({y for y, _ in room}) * len({x for _, x in room}) for room in rooms)


def _walled(design: Design, puzzle: Puzzle, before: Mapping[Cell, int], after: Mapping[Cell, int]) -> Puzzle:
    """A room's clue goes with its room."""
    walls, clues = dict(puzzle["wall"]), dict(puzzle.clues)
    for a, b in (
        edge for at, room in after.items() if room != before[at] for edge in puzzle.board.edges_of[at]
    ):
        if a in after and b in after:
            walls[a, b] = after[a] != after[b]
    clues["wall"] = {edge: True for edge, stands in walls.items() if stands}
    for layer in design.genre.clues:
        if layer.place is Place.ROOM and puzzle[layer.name]:
            first = {room: cell for cell, room in sorted(after.items(), reverse=True)}
            held = puzzle[layer.name].items()
            clues[layer.name] = {first[before[at]]: value for at, value in held if before.get(at) in first}
    return replace(puzzle, clues=clues)
