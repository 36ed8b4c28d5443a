"""Clues made of a direction and a number."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from urlcodecs.errors import InputError
from urlcodecs.geometry import DIRECTIONS
from urlcodecs.puzzle import UNKNOWN, Puzzle, position_name
from urlcodecs.puzzlink.alphabet import DIGITS, Alphabet, LongTokens
from urlcodecs.puzzlink.body import Piece
from urlcodecs.puzzlink.runs import Runs

DIRECTION_CODES = (None, *DIRECTIONS)


def _parse(token: str) -> tuple[Any, Any]:
    token = token.removeprefix("-")
    return DIRECTION_CODES[int(token[0]) % 5], UNKNOWN if token[1] == "." else int(token[1:], 16)


def _spell(clue: Any) -> str | None:
    match clue:
        case (direction, number) if direction in DIRECTION_CODES:
            code = DIRECTION_CODES.index(direction)
            if number == UNKNOWN:
                return f"{code}."
            if isinstance(number, int) and 0 <= number < 4096:
                lead = code if number < 16 else code + 5 if number < 256 else f"-{code}"
                return f"{lead}{number:x}"
    return None


ARROW_TOKENS = LongTokens(r"[0-4][0-9a-f.]|[5-9][0-9a-f]{2}|-[0-4][0-9a-f]{3}", _parse, _spell)


def arrow_number16(layer: str = "arrow") -> Piece:
    """`(direction or None, number or ?)` per cell; the special cell `+` is `(None, None)`."""
    return Runs(layer, Alphabet(DIGITS[10:], {"+": (None, None)}, ARROW_TOKENS))


def arrows_required(noun: Callable[[Any], str | None]) -> Callable[[Puzzle], None]:
    """`Format.validate`. `noun` names a clue that lacks a direction, or gives None if it needs none."""

    def validate(puzzle: Puzzle) -> None:
        for cell, clue in puzzle["arrow"].items():
            if clue[0] is None and (name := noun(clue)):
                raise InputError(f"the puzzle is faulty: the {name} at {position_name(cell)} has no arrow")

    return validate


require_arrows = arrows_required(lambda clue: str(clue[1]) if isinstance(clue[1], int) else None)
"""For genres in which a number counts along its arrow."""


def drop_arrowless_numbers(puzzle: Puzzle) -> Puzzle:
    """`Format.repair` for `require_arrows`: such a clue becomes a plain block."""
    arrows = {
        cell: (None, UNKNOWN, *clue[2:]) if clue[0] is None and isinstance(clue[1], int) else clue
        for cell, clue in puzzle["arrow"].items()
    }
    return replace(puzzle, clues={**puzzle.clues, "arrow": arrows})
