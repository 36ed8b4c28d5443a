"""What the two-way pieces of a Kudamono declaration have in common."""

from __future__ import annotations

from typing import Any, NamedTuple, Protocol

from urlcodecs.geometry import Board
from urlcodecs.puzzle import Puzzle


class Reading(NamedTuple):
    """A puzzle that is being read."""

    board: Board
    old_order: bool
    clues: dict[str, dict[Any, Any]]
    warnings: list[str]


class Piece(Protocol):
    """Reads and writes the value of one URL key."""

    key: str
    layers: frozenset[str]
    """The clue layers that it holds."""

    def read(self, text: str, reading: Reading) -> None: ...

    def write(self, puzzle: Puzzle) -> str: ...


class KudamonoFormat:
    """A genre's `G=` name and its pieces, in the order in which the editor writes their keys.

    A genre with a `V=` `variant` is looked up as "variant-name", so that must be its id or an alias.
    """

    def __init__(self, name: str, *pieces: Piece, variant: str = "", hexagonal: bool = False) -> None:
        self.name = name
        self.pieces = {piece.key: piece for piece in pieces}
        self.variant = variant
        self.hexagonal = hexagonal
