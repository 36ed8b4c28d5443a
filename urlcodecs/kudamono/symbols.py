"""Symbol layers: letters and bracketed numbers, each followed by its distance from the one before.

Positions count column by column, from the bottom left.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from typing import Any

from urlcodecs.errors import InputError
from urlcodecs.geometry import Cell, Edge
from urlcodecs.kudamono.piece import Reading
from urlcodecs.kudamono.query import excerpt
from urlcodecs.puzzle import Puzzle, position_name

_EDGE_KEYS = ("L-E", "L-MATH")
_MAX_DIGITS = 12
# The last group catches the rest of a text that stops making sense.
_ITEM = re.compile(rf"(?:([A-Za-z])|\(([0-9]{{1,{_MAX_DIGITS}}})\))([0-9]{{1,12}})|(.+)", re.DOTALL)


class Symbols:
    """The symbols under one key: `letters` gives each one's clue layer and value.

    With `numbers_from`, `(n)` is a clue of `number_layer` of at least that much. With `filler`, every
    position has a symbol, and that letter stands for no clue.
    """

    def __init__(
        self,
        key: str,
        letters: Mapping[str, tuple[str, object]],
        *,
        numbers_from: int | None = None,
        number_layer: str = "number",
        filler: str | None = None,
    ) -> None:
        self.key = key
        self._letters = letters
        self._letter_of = {meaning: letter for letter, meaning in letters.items()}
        self._numbers_from = numbers_from
        self._number_layer = number_layer
        self._filler = filler
        names = {layer for layer, _ in letters.values()}
        self.layers = frozenset(names if numbers_from is None else {*names, number_layer})

    def read(self, text: str, reading: Reading) -> None:
        count, position_at = self._positions(reading.board.height, reading.board.width, reading.old_order)
        clues, letters, least = reading.clues, self._letters, self._numbers_from
        items = _ITEM.findall(text)
        index, previous = 0, -1
        for letter, number, gap, rest in items:
            if rest:
                raise InputError(
                    f"{self.key}: expected a letter or a bracketed number of up to {_MAX_DIGITS} digits,"
                    f" and then its gap, at {excerpt(rest)}"
                )
            index += int(gap)
            if index >= count:
                raise InputError(f"{self.key}: the symbol {letter or number} lies past the end of the board")
            position = position_at(index)
            if index == previous:
                raise InputError(f"{self.key}: two symbols at {position_name(position)}")
            previous = index
            if letter in letters:
                layer, value = letters[letter]
                clues[layer][position] = value
            elif number and least is not None and int(number) >= least:
                clues[self._number_layer][position] = int(number)
            elif letter != self._filler:
                symbol = letter or f"({number})"
                raise InputError(
                    f"{self.key}: the symbol '{symbol}' at {position_name(position)} is not supported"
                    " in this genre"
                )
        if self._filler and len(items) < count:
            blank = position_at(_first_skipped([int(item[2]) for item in items]))
            raise InputError(f"{self.key}: {position_name(blank)} has no symbol, not even '{self._filler}'")

    def write(self, puzzle: Puzzle) -> str:
        symbols: dict[Any, str] = {}
        for layer in sorted(self.layers):
            for position, value in puzzle[layer].items():
                if position in symbols:
                    raise InputError(f"a Kudamono URL cannot hold two clues at {position_name(position)}")
                symbols[position] = self._symbol(layer, position, value)
        count, position_at = self._positions(puzzle.board.height, puzzle.board.width, False)
        items, previous = [], 0
        for index in range(count):
            if symbol := symbols.pop(position_at(index), self._filler):
                items.append(f"{symbol}{index - previous}")
                previous = index
        if symbols:
            raise InputError(
                f"a Kudamono URL has no place for the clue at {position_name(symbols.popitem()[0])}"
            )
        return "".join(items)

    def _symbol(self, layer: str, position: Any, value: object) -> str:
        least = self._numbers_from
        if (
            layer == self._number_layer
            and least is not None
            and type(value) is int
            and least <= value < 10**_MAX_DIGITS
        ):
            return f"({value})"
        if (layer, value) not in self._letter_of:
            raise InputError(f"a Kudamono URL cannot hold the {layer} {value!r} at {position_name(position)}")
        return self._letter_of[layer, value]

    def _positions(self, height: int, width: int, old_order: bool) -> tuple[int, Callable[[int], Any]]:
        """How many positions there are, and the one at each index."""
        top = height - 1

        def edge_at(index: int) -> Edge:
            x, rise = divmod(index, top + height)
            if rise < top:
                return (top - rise - 1, x), (top - rise, x)
            return (2 * top - rise, x), (2 * top - rise, x + 1)

        def cell_at(index: int) -> Cell:
            return top - index % height, index // height

        if self.key in _EDGE_KEYS:
            return 2 * height * width - height - width, edge_at
        if not old_order:
            return height * width, cell_at
        # The old editor sorted its coordinates as text: 0, 1, 10, 11, 2, ...
        rises, xs = sorted(range(height), key=str), sorted(range(width), key=str)
        return height * width, lambda index: (top - rises[index % height], xs[index // height])


def _first_skipped(gaps: list[int]) -> int:
    return next((index for index, gap in enumerate(gaps) if gap != min(index, 1)), len(gaps))


class RoomNumbers(Symbols):
    """The corner numbers of `L-N`, declared after the holes. One on a hole is refused, or else ignored."""

    def __init__(self, *, ignore_on_holes: bool = False) -> None:
        super().__init__("L-N", {}, numbers_from=0)
        self._ignore_on_holes = ignore_on_holes

    def read(self, text: str, reading: Reading) -> None:
        super().read(text, reading)
        numbers = reading.clues["number"]
        for cell in sorted(numbers.keys() & reading.clues["hole"].keys()):
            if not self._ignore_on_holes:
                raise _number_on_hole(cell)
            del numbers[cell]
            reading.warnings.append(f"ignored the number on the black cell {position_name(cell)}")

    def write(self, puzzle: Puzzle) -> str:
        if misplaced := puzzle["number"].keys() & puzzle["hole"].keys():
            raise _number_on_hole(min(misplaced))
        return super().write(puzzle)


def _number_on_hole(cell: Cell) -> InputError:
    return InputError(f"L-N: the number at {position_name(cell)} is on a black cell")
