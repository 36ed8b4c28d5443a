"""Pieces of fixed length, which pack several positions into each character."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from itertools import chain, product
from typing import Any

from urlcodecs.puzzle import Puzzle
from urlcodecs.puzzlink import slots
from urlcodecs.puzzlink.alphabet import DIGITS
from urlcodecs.puzzlink.body import Body, Piece
from urlcodecs.puzzlink.slots import Slots

_DIGITS_PER_CHARACTER = {2: 5, 3: 3}


@cache
def _groups(base: int) -> dict[str, tuple[int, ...]]:
    return dict(zip(DIGITS, product(range(base), repeat=_DIGITS_PER_CHARACTER[base])))


def pack(digits: Sequence[int], base: int) -> str:
    """Digits of base 2 or 3 as text, the last character padded with zeros."""
    size = _DIGITS_PER_CHARACTER[base]
    text = "".join(map(str, digits))
    return "".join(DIGITS[int(text[i : i + size].ljust(size, "0"), base)] for i in range(0, len(text), size))


def unpack(text: str, base: int) -> list[int]:
    """The reverse of `pack`. Raises `KeyError` for a character that it never writes."""
    return list(chain.from_iterable(map(_groups(base).__getitem__, text)))


class Packed(Piece):
    """A layer with one or two possible `values`. Each list of positions is padded by itself."""

    def __init__(self, layer: str, values: Sequence[Any], *over: Slots) -> None:
        self.layer = layer
        self.values = (None, *values)
        self.base = len(self.values)
        self.over = over

    def opens(self, body: Body) -> bool:
        return body.text[body.at : body.at + 1] in _groups(self.base)

    def read(self, body: Body) -> None:
        layer, values, missing = body.clues[self.layer], self.values, 0
        body.spilled |= body.overshoot > 0
        for over in self.over:
            positions = over(body.board, body.clues)
            length = -(-len(positions) // _DIGITS_PER_CHARACTER[self.base])
            text = body.text[body.at : body.at + length]
            try:
                digits = unpack(text, self.base)
            except KeyError as error:
                body.refuse(body.at + text.index(error.args[0]))
            layer.update({position: values[digit] for position, digit in zip(positions, digits) if digit})
            body.at += len(text)
            missing += length - len(text)
            body.spilled |= any(digits[len(positions) :])
            body.row_follows = self._row_follows(body, len(digits) - len(positions))
        if missing:
            amount = "1 character is" if missing == 1 else f"{missing} characters are"
            body.cut_short(f"{amount} missing from its {self.layer} data")

    def _row_follows(self, body: Body, padding: int) -> bool:
        row = min(body.board.height, body.board.width)
        length = max(1, -(-(row - padding) // _DIGITS_PER_CHARACTER[self.base]))
        ahead = body.text[body.at : body.at + length]
        return len(ahead) == length and all(letter in _groups(self.base) for letter in ahead)

    def write(self, puzzle: Puzzle) -> str:
        layer, digit = puzzle[self.layer], {value: i for i, value in enumerate(self.values)}
        return "".join(
            pack([digit.get(layer.get(p), 0) for p in over(puzzle.board, puzzle.clues)], self.base)
            for over in self.over
        )


def binary(layer: str, over: Slots = slots.cells) -> Piece:
    """One bit per position, such as holes or ice."""
    return Packed(layer, (True,), over)


def border(layer: str = "wall") -> Piece:
    """Walls on the inner edges."""
    return Packed(layer, (True,), slots.upright_edges, slots.level_edges)


def circles(
    layer: str = "circle", values: tuple[Any, Any] = ("white", "black"), over: Slots = slots.cells
) -> Piece:
    """Nothing or one of two values per position."""
    return Packed(layer, values, over)
