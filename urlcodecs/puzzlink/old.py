"""Bodies of the oldest URLs, with one character per position. They are only ever read."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from urlcodecs.puzzlink.body import Body


def _characters(body: Body, positions: Sequence[Any]) -> dict[Any, str]:
    found = dict(zip(positions, body.text))
    body.at = len(found)
    if len(found) < len(positions):
        body.cut_short(f"{len(positions) - len(found)} of {len(positions)} characters are missing")
    return found


def old_rooms(body: Body) -> None:
    """A label per cell; a wall stands between different labels."""
    label = _characters(body, body.grid.cells)
    body.clues["wall"] = {(a, b): True for a, b in body.grid.edges if label.get(a) != label.get(b)}


def old_vertex_numbers(body: Body) -> None:
    """0 to 4 per vertex; anything else is blank."""
    found = _characters(body, body.grid.vertices)
    body.clues["number"] = {vertex: int(digit) for vertex, digit in found.items() if digit in "01234"}
