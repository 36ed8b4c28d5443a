"""A plain text grid as a puzzle of the genre that the user names."""

from __future__ import annotations

from typing import Any

from cspuz.api.building import puzzle_of
from cspuz.errors import InputError
from cspuz.genre import Genre, Place, looks
from urlcodecs.errors import quoted
from urlcodecs.puzzle import UNKNOWN, Puzzle
from urlcodecs.typed import BLANKS, Rows, grids_in

_MOST_CHARACTERS = 100_000
_BLACK = ("#", "x", "X")


def read_grid(text: str, genre: Genre) -> Puzzle:
    """A grid of clues, and after a blank line one with a label for each room."""
    if len(text) > _MOST_CHARACTERS:
        raise InputError(f"the grid is too large: the limit is {_MOST_CHARACTERS:,} characters")
    if genre.format.typed:
        return genre.format.typed(text)
    names = [layer.name for layer in genre.clues]
    main = [layer for layer in genre.clues if layer.name not in ("wall", "hole")]
    places = {layer.place for layer in main} | {one.place for one in genre.clues if one.name == "wall"} - {
        Place.EDGE
    }
    if len(main) > 1 or not places <= {Place.CELL, Place.ROOM}:
        raise InputError(f"a text grid cannot hold all the clues of {genre.id}: give a link or a pzprv3 file")
    has_rooms = "wall" in names and all(layer.name != "wall" for layer in genre.answer)
    has_clues = bool(main) or not has_rooms
    grids = grids_in(text)
    if len(grids) != has_clues + has_rooms:
        parts = ["a grid of clues"] * has_clues + ["a grid with a letter for each room"] * has_rooms
        raise InputError(
            f"{genre.id} is typed as {', a blank line, and '.join(parts)}, not as {len(grids)} grids"
        )
    if len(grids[0]) < 2:
        raise InputError(f"{quoted(text.strip())} is no link, file or grid: a grid has a line for each row")
    layers: dict[str, Any] = {}
    if has_clues:
        black = "hole" in names or main[0].look is looks.block
        layers = _layers(grids[0], main[0].name if main else None, "hole" in names, _BLACK if black else ())
    return puzzle_of(genre, None, grids[-1] if has_rooms else None, None, "", layers)


def _layers(rows: Rows, main: str | None, has_holes: bool, black: tuple[str, ...]) -> dict[str, Any]:
    # X is a pentomino, so only # is a hole.
    marks = black[:1] if has_holes and main else black
    stand_in = None if has_holes else UNKNOWN
    clues = [
        [None if entry in BLANKS else stand_in if entry in marks else entry for entry in row] for row in rows
    ]
    if main is None and (odd := next((entry for row in clues for entry in row if entry), None)):
        raise InputError(
            f"{odd[:9]!r} is no entry of this grid: write # for a black cell, and . for a white one"
        )
    layers: dict[str, Any] = {main: clues} if main else {}
    return layers | {"hole": [[entry in marks for entry in row] for row in rows]} if has_holes else layers
