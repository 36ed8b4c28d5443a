"""What URLs and files share on the way in and out: sizes, room clues, and proof that nothing was lost."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from operator import itemgetter
from typing import Any

from urlcodecs.errors import InputError, quoted
from urlcodecs.geometry import Board, Cell, Grid
from urlcodecs.puzzle import MAX_CELLS, Layer, Puzzle, position_name

Layers = dict[str, dict[Any, Any]]
"""Layers by name, while they are being read."""


def read_count(text: str, what: str) -> int:
    """A whole number from 1 up, such as a width."""
    if not (text.isascii() and text.isdigit() and text.strip("0")):
        raise InputError(f"the {what} must be a whole number from 1 up, not {quoted(text)}")
    if len(text) > 18:
        raise InputError(f"the {what} {quoted(text)} is too large")
    return int(text)


def read_grid(height: str, width: str) -> Grid:
    """The board of this size, refused before it is built if it is too large."""
    columns, rows = read_count(width, "width"), read_count(height, "height")
    if rows * columns > MAX_CELLS:
        raise InputError(f"a {columns}x{rows} board is too large: the limit is {MAX_CELLS:,} cells")
    return Grid.of(rows, columns)


def rooms_by_clue_cell(board: Board, clues: Mapping[str, Layer]) -> dict[Cell, list[Cell]]:
    """The rooms in order, each under the cell that shows its clue: the top of its leftmost column."""
    rooms = board.rooms(clues.get("wall", ()), clues.get("hole", ()))
    return {min(room, key=itemgetter(1)): room for room in rooms}


def gather_room_clues(puzzle: Puzzle, layer: str) -> Puzzle:
    """The same puzzle with each room's clue in the cell where puzz.link shows it."""
    rooms = rooms_by_clue_cell(puzzle.board, puzzle.clues)
    shown_at = {cell: shown for shown, room in rooms.items() for cell in room}
    gathered: dict[Any, Any] = {}
    for cell, value in puzzle[layer].items():
        if gathered.setdefault(shown_at.get(cell, cell), value) != value:
            raise InputError(f"the room of {position_name(cell)} has two clues, and puzz.link holds only one")
    return replace(puzzle, clues={**puzzle.clues, layer: gathered})


def require_same_clues(puzzle: Puzzle, reread: Mapping[str, Layer], form: str) -> None:
    """Refuses a text that does not read back as the puzzle that it was written from."""
    for name in sorted({*puzzle.clues, *reread}):
        meant, kept = puzzle[name], reread.get(name, {})
        if meant != kept:
            position = next(
                p for p in (*meant, *kept) if (p in meant, meant.get(p)) != (p in kept, kept.get(p))
            )
            clue = f"the {name} {meant[position]!r}" if position in meant else f"a board with no {name}"
            raise InputError(f"a {puzzle.genre} {form} cannot hold {clue} at {position_name(position)}")


def require_known_flags(puzzle: Puzzle, known: str, form: str) -> None:
    if lost := puzzle.flags.difference(known):
        raise InputError(f"a {puzzle.genre} {form} cannot hold the flag {min(lost)!r}")
