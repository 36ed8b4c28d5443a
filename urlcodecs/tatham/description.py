"""The spellings that the games' descriptions share."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from urlcodecs.errors import InputError, quoted

_Slot = TypeVar("_Slot")

NUMBER = r"[0-9]{1,9}+"


def unexpected(text: str) -> InputError:
    return InputError(f"unexpected {quoted(text)} in the game id: check --genre, and copy all of the id")


def require_count(found: int, wanted: int, what: str) -> None:
    if found < wanted:
        raise InputError(f"the game id is cut short: it has {found} of {wanted} {what}; copy all of it")
    if found > wanted:
        raise InputError(f"the game id has {found} {what}, not {wanted}: check --genre and its size")


def tokens(text: str, pattern: str) -> list[str]:
    """All of the text, as matches of the pattern."""
    found = []
    for match in re.finditer(f"(?s)({pattern})|.+", text):
        if match[1] is None:
            raise unexpected(match[0])
        found.append(match[1])
    return found


def number(text: str) -> int:
    if not re.fullmatch(NUMBER, text):
        raise unexpected(text)
    return int(text)


def base36(character: str) -> int:
    return int(character, 36)


def runs(
    text: str, slots: Sequence[_Slot], clue: str, value: Callable[[str], Any] = int, *, whole: bool = True
) -> dict[_Slot, Any]:
    """Clues between letters that stand for 1 to 26 blanks. Unless it is `whole`, the last blanks may go."""
    clues, at = {}, 0
    for token in tokens(text, f"{clue}|[a-z_]"):
        if token.islower():
            at += base36(token) - 9
        elif token != "_":
            clues[at] = value(token)
            at += 1
    if whole or at > len(slots):
        require_count(at, len(slots), "positions")
    return {slots[index]: clue for index, clue in clues.items()}


def gaps(text: str, slots: Sequence[_Slot], *, closed: bool) -> dict[_Slot, str]:
    """White marks in lower case and black ones in upper, each after 0 to 24 blanks; `z` is 25 blanks.

    A `closed` text ends in a mark just past the last slot.
    """
    marks, at = {}, 0
    for letter in tokens(text, "[a-zA-Z]"):
        at += base36(letter) - 10
        if letter not in "zZ":
            marks[at] = "white" if letter.islower() else "black"
            at += 1
    if closed or at > len(slots):
        require_count(max(at - closed, 0), len(slots), "positions")
    return {slots[index]: colour for index, colour in marks.items() if index < len(slots)}
