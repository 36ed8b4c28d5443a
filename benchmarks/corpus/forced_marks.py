"""Comparing our forced marks with the corpus's `y,x:token` lists, which use doubled coordinates."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from cspuz.genre.definition import Genre
from cspuz.genre.places import Place
from urlcodecs.puzzle import Marks, Puzzle

_YES = {"shaded", "line", "wall", "bulb", "star", "tent"}
_NO = {"unshaded", "noline", "nowall", "nobulb", "nostar", "notent", "empty", "cross"}


def _means(token: str, value: Any) -> bool:
    if isinstance(value, str):
        return token == value or (value == "empty" and token in _NO)
    return bool(
        value == (1 if token in _YES else 0 if token in _NO else 2 if token == "double" else int(token))
    )


def _by_key(place: Place, puzzle: Puzzle) -> dict[str, Any]:
    if place is Place.CELL:
        rows = enumerate(puzzle.board.rows)
        return {f"{2 * y + 1},{2 * x + 1}": cell for y, row in rows for x, cell in enumerate(row)}
    return {"{},{}".format(*place.spot(position)): position for position in place.positions(puzzle)}


def mismatches(genre: Genre, puzzle: Puzzle, forced: Marks, recorded: str) -> Iterator[str]:
    """The corpus may leave out what the puzzle gives, and may list cell values that are not our answer."""
    tokens = dict(mark.split(":") for mark in recorded.split())
    for layer in genre.answer:
        ours, given = forced[layer.name], layer.fixed(puzzle)
        for key, position in _by_key(layer.place, puzzle).items():
            if key in tokens:
                if position not in ours or not _means(tokens[key], ours[position]):
                    yield f"{key} is {tokens[key]}, but we have {ours.get(position, 'undecided')}"
            elif position in ours and position not in given:
                yield f"{key} differs between answers, but we force {ours[position]}"
