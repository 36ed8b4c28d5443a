"""A clue as one entry of a text grid, both ways."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import permutations, product
from typing import Any

from cspuz.errors import InputError
from cspuz.genre import ClueLayer
from cspuz.genre.domains import one_of
from urlcodecs.arithmetic import plain_arithmetic
from urlcodecs.errors import quoted
from urlcodecs.geometry import Cell, Direction
from urlcodecs.puzzle import UNKNOWN, Puzzle, position_name

_ARROWS = {Direction.UP: "^↑", Direction.DOWN: "v↓", Direction.LEFT: "<←", Direction.RIGHT: ">→"}
_SYMBOLS = {
    **{arrow: way for way, arrows in _ARROWS.items() for arrow in arrows},
    **{"○": "white", "◯": "white", "●": "black"},
}
_COLOURS = ("white", "black", "grey")
_MOST_PARTS = 3
_MOST_LETTERS = 53


class Entries:
    """A number, a letter, a word or its start, or an arrow; or several of them, as in `w5`, `<2`, `1,3`."""

    def __init__(self, layer: ClueLayer, blank: Puzzle) -> None:
        self._name, self._typed = layer.name, layer.typed_as
        choices = list(layer.choices(blank, blank.board.cells[0]))
        legal = layer.legal(blank) if callable(layer.legal) else layer.legal
        self._domain = legal or one_of(*choices)
        self._is_flag = choices == [True] and choices[0] is True
        parts = [part for value in choices for part in (value if isinstance(value, tuple) else (value,))]
        self._words = list(dict.fromkeys(part for part in parts if isinstance(part, str)))
        self._letters: dict[str, int] = {}
        for number in range(_MOST_LETTERS):
            if self._legal([number]) and (label := "".join(layer.look(number).text)).isalpha():
                self._letters[label] = number

    def value(self, entry: str, cell: Cell) -> Any:
        """A number that is not legal is returned all the same, for admission to say why."""
        if self._is_flag and entry in ("#", "x", "X", "1", "0"):
            return None if entry == "0" else True
        if entry in self._typed:
            return self._typed[entry]
        if entry in self._letters or entry.upper() in self._letters:
            return self._letters.get(entry, self._letters.get(entry.upper()))
        for readings in self._readings(entry):
            if found := self._legal(readings):
                if len(found) == 1:
                    return found[0]
                break
        if entry.isdecimal() and len(entry) < 20:
            return int(entry)
        raise InputError(
            f"{quoted(entry)} at {position_name(cell)} is not a value of the layer {self._name!r}"
        )

    def _legal(self, values: Any) -> list[Any]:
        found: dict[Any, None] = {}
        for value in values:
            with suppress(ValueError):
                found[self._domain.read(value)] = None
        return list(found)

    def _readings(self, entry: str) -> Iterator[list[Any]]:
        """The plainest first. The parts of a pair or a triple may be in any order, or left out if unknown."""
        parts = re.findall(r"[0-9]{1,10}|[A-Za-z]+|[^\s,]", plain_arithmetic(entry)[:99])
        if len(parts) > 9 or re.search("[0-9]{11}", entry) or len(entry) > 99:
            yield [entry]
            return
        meanings = list(product(*map(self._meanings, parts)))[:99]
        yield [meaning[0] for meaning in meanings if len(meaning) == 1]
        yield meanings
        yield [entry]
        for missing in range(_MOST_PARTS + 1 - len(parts)):
            for filler in product((UNKNOWN, None), repeat=missing):
                yield [order for meaning in meanings for order in permutations((*meaning, *filler))]

    def _meanings(self, part: str) -> list[Any]:
        if part.isascii() and part.isdecimal():
            return [int(part)]
        if part in self._words:
            return [part]
        if part in _SYMBOLS:
            return [_SYMBOLS[part]]
        if not part.isalpha():
            return [part]
        return [word for word in dict.fromkeys((*self._words, *_COLOURS)) if word.startswith(part.lower())]

    def entry(self, value: Any) -> str:
        if value is True:
            return "#"
        letter = next((label for label, number in self._letters.items() if number == value), None)
        if letter or not isinstance(value, tuple):
            return letter or self._part(value)
        parts = [self._part(part) for part in value if part is not None]
        if len(parts) == 2 and UNKNOWN in parts:
            known = parts[parts[0] == UNKNOWN]
            with suppress(InputError):
                if self.value(known, (0, 0)) == value:
                    return known
        if len(parts) == 2 and parts[0] in ("+", "-", "×", "÷"):
            parts.reverse()
        # Commas only where two parts would run together.
        return re.sub(r"(?<=[\d?]),(?![\d?])|(?<![\d?]),(?=[\d?])", "", ",".join(parts)) or "#"

    def _part(self, part: Any) -> str:
        if isinstance(part, Direction):
            return _ARROWS[part][0]
        text = str(part)
        return text[0] if text.isalpha() and self._meanings(text[0]) == [part] else text
