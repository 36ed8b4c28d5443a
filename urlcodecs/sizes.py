"""Sizes read from text, and the limit on a board."""

from __future__ import annotations

from urlcodecs.errors import InputError, quoted
from urlcodecs.geometry import Grid
from urlcodecs.puzzle import MAX_CELLS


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
    require_small_enough(rows, columns)
    return Grid.of(rows, columns)


def require_small_enough(height: int, width: int) -> None:
    if height * width > MAX_CELLS:
        raise InputError(f"a {width}x{height} board is too large: the limit is {MAX_CELLS:,} cells")
