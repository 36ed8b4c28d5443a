"""Sections with one token per position."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from urlcodecs.errors import InputError, quoted
from urlcodecs.geometry import Board
from urlcodecs.puzzle import Marks, Puzzle, position_name
from urlcodecs.pzprv3.document import Section, Sheet
from urlcodecs.pzprv3.shapes import Shape, points


class Clue:
    """The tokens of one clue layer.

    `words` maps tokens to values, and the first token of a value is the one written. `numbers` is the prefix
    of decimal numbers, if there are any. Override `parse` and `spell` for anything else.
    """

    def __init__(
        self, layer: str, words: Mapping[str, Any] | None = None, numbers: str | None = None
    ) -> None:
        self.layer = layer
        self.words = words or {}
        self.numbers = numbers
        self.tokens: dict[Any, str] = {value: token for token, value in reversed(list(self.words.items()))}

    def parse(self, token: str) -> Any:
        """The token's value, or None if it is not one of this layer's."""
        if token in self.words:
            return self.words[token]
        if self.numbers is not None and token.startswith(self.numbers):
            digits = token.removeprefix(self.numbers)
            if digits.isascii() and digits.isdigit() and len(digits) < 10:
                return int(digits)
        return None

    def spell(self, value: Any) -> str | None:
        """The value's token, or None if it has none."""
        if value in self.tokens:
            return self.tokens[value]
        return (
            f"{self.numbers}{value:d}"
            if self.numbers is not None and isinstance(value, int) and value >= 0
            else None
        )


class Mark(Clue):
    """The tokens of one answer layer."""


class Table(Section):
    """A token for each position of `shape`: that of the first of `layers` with a value there, or `blank`.

    `notes` is a pattern of pencil marks, which are taken out of a token before it is read. The answer is not
    written where `given` says that the puzzle has it. `margin` reads and writes the cells off the board.
    """

    spaced = True

    def __init__(
        self,
        shape: Shape,
        *layers: Clue,
        blank: str = ".",
        notes: str | None = None,
        given: Callable[[Puzzle, Any], bool] | None = None,
        margin: Table | None = None,
    ) -> None:
        self.shape = shape
        self.layers = layers
        self.blank = blank
        self.notes = notes
        self.given = given
        self.margin = margin
        every_layer = (*layers, *(margin.layers if margin else ()))
        self.essential = self.has_clues = any(not isinstance(layer, Mark) for layer in every_layer)

    def read(self, sheet: Sheet) -> None:
        rows, first = self.shape(sheet.board), sheet.at
        tokens = iter(sheet.tokens(rows, self.spaced))
        for line, row in enumerate(rows, first + 1):
            for position, token in zip(row, tokens):
                table = self._table_at(sheet.board, position)
                if position is None:
                    understood = token in (".", self.blank, "0")
                else:
                    understood = token == table.blank or table.read_token(sheet, position, token)
                if not understood:
                    sheet.at = line
                    where = "in a corner" if position is None else f"at {position_name(position)}"
                    sheet.refuse(f"unexpected {quoted(token)} {where}")

    def read_token(self, sheet: Sheet, position: Any, token: str) -> bool:
        """Stores what the token says, and tells whether it was understood."""
        if self.notes:
            token = re.sub(self.notes, "", token) if len(token) < 100 else token
        for tokens in self.layers:
            value = tokens.parse(token)
            if value is not None:
                (sheet.marks if isinstance(tokens, Mark) else sheet.clues)[tokens.layer][position] = value
                return True
        return token in ("", self.blank)

    def write(self, puzzle: Puzzle, marks: Marks) -> list[str]:
        def token(position: Any) -> str:
            if position is None:
                return self.blank
            return self._table_at(puzzle.board, position).write_token(puzzle, marks, position)

        end = " " if self.spaced else ""
        return ["".join(token(position) + end for position in row) for row in self.shape(puzzle.board)]

    def write_token(self, puzzle: Puzzle, marks: Marks, position: Any) -> str:
        for tokens in self.layers:
            if not isinstance(tokens, Mark):
                value = puzzle[tokens.layer].get(position)
                if value is not None and (token := tokens.spell(value)):
                    return token
            elif (value := marks.get(tokens.layer, {}).get(position)) is not None:
                if self.given and self.given(puzzle, position):
                    continue
                if token := tokens.spell(value):
                    return token
                where = position_name(position)
                raise InputError(f"a {puzzle.genre} file cannot hold the answer {value!r} at {where}")
        return self.blank

    def _table_at(self, board: Board, position: Any) -> Table:
        if self.margin is None or position is None:
            return self
        cells: Sequence[Any] = (position,) if isinstance(position[0], int) else position
        return self if all(cell in board for cell in cells) else self.margin


class PointTable(Table):
    """A character for each centre of a cell, inner edge and inner vertex."""

    spaced = False

    def __init__(self, *layers: Clue) -> None:
        super().__init__(points, *layers)
