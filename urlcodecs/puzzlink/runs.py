"""Pieces that spell one value per position, with runs of blanks."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from urlcodecs.errors import InputError
from urlcodecs.geometry import Grid
from urlcodecs.puzzle import UNKNOWN, Puzzle, position_name
from urlcodecs.puzzlink import slots
from urlcodecs.puzzlink.alphabet import DIGITS, NUMBER10, NUMBER16, Alphabet
from urlcodecs.puzzlink.body import Body, Piece
from urlcodecs.puzzlink.slots import Clues, Slots
from urlcodecs.room_clues import gather_room_clues

Special = Mapping[Any, tuple[str, Any]]
"""Values that stand for something else: each one's layer, and its value there."""


class Runs(Piece):
    """The values of `layer` in an alphabet. With no layer, only the `special` values may occur."""

    def __init__(
        self, layer: str | None, alphabet: Alphabet, over: Slots = slots.cells, special: Special | None = None
    ) -> None:
        self.layer = layer
        self.alphabet = alphabet
        self.over = over
        self.special = special or {}

    def opens(self, body: Body) -> bool:
        return self.alphabet.opens(body)

    def read(self, body: Body) -> None:
        values = self.alphabet.read(body, self.over(body.board, body.clues))
        if self.layer and not self.special:
            body.clues[self.layer].update(values)
            return
        for position, value in values.items():
            layer, meaning = self.special.get(value, (self.layer, value))
            if layer is None:
                raise InputError(f"{value} at {position_name(position)} is not a clue of this genre")
            body.clues[layer][position] = meaning

    def write(self, puzzle: Puzzle) -> str:
        values = dict(puzzle[self.layer]) if self.layer else {}
        for value, (layer, meaning) in self.special.items():
            values.update({position: value for position, clue in puzzle[layer].items() if clue == meaning})
        return self.alphabet.write(values, self.over(puzzle.board, puzzle.clues))


class RoomClues(Runs):
    """A clue per room, over `slots.rooms`."""

    def settle(self, puzzle: Puzzle) -> Puzzle:
        return gather_room_clues(puzzle, self.layer) if self.layer else puzzle


def number16(
    layer: str | None = "number", over: Slots = slots.cells, special: Special | None = None
) -> Piece:
    """Any number or `?`, in hexadecimal."""
    return Runs(layer, NUMBER16, over, special)


def number10(
    layer: str | None = "number", over: Slots = slots.cells, special: Special | None = None
) -> Piece:
    """0 to 9 or `?`."""
    return Runs(layer, NUMBER10, over, special)


def room_number16(layer: str = "number") -> Piece:
    """One number per room; it comes after the walls and holes."""
    return RoomClues(layer, NUMBER16, slots.rooms)


def number4(layer: str | None = "number", over: Slots = slots.cells, special: Special | None = None) -> Piece:
    """0 to 4 or `?`, each number absorbing up to two blanks."""
    absorbing = {n: DIGITS[n:15:5] for n in range(5)}
    return Runs(
        layer, Alphabet(DIGITS[16:], {".": UNKNOWN}, absorbing=absorbing, overshoot=True), over, special
    )


def dots(layer: str = "dot") -> Piece:
    """A white or a black dot on cell centres, inner edges and inner vertices."""
    absorbing = {"white": DIGITS[0:16:2], "black": DIGITS[1:16:2]}
    return Runs(layer, Alphabet(DIGITS[16:], absorbing=absorbing, overshoot=True), slots.points)


def corner_holes(grid: Grid, region_size: int) -> Clues:
    """The default board of a division into equal regions: the cells left over are holes in the corners."""
    corners = dict.fromkeys((y, x) for y in (0, grid.height - 1) for x in (0, grid.width - 1))
    return {"hole": dict.fromkeys(list(corners)[: grid.height * grid.width % region_size], True)}
