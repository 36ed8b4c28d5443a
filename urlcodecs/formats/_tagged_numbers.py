"""Clues that are one of a few tags with a number."""

from collections.abc import Sequence
from typing import Any

from urlcodecs.puzzle import UNKNOWN
from urlcodecs.puzzlink import Alphabet, LongTokens
from urlcodecs.puzzlink.alphabet import DIGITS


def tagged_numbers(tags: Sequence[str]) -> Alphabet:
    """A letter from `a` on for the tag; then two digits, or `-` and nine. 00 is `?`."""
    letters = DIGITS[10 : 10 + len(tags)]

    def parse(token: str) -> tuple[str, int | str]:
        return tags[letters.index(token[0])], abs(int(token[1:])) or UNKNOWN

    def spell(clue: Any) -> str | None:
        match clue:
            case (tag, int() | "?" as number) if tag in tags:
                code = 0 if number == UNKNOWN else number
                return letters[tags.index(tag)] + (f"{code:02}" if code < 100 else f"-{code:09}")
        return None

    return Alphabet(DIGITS[16:], long=LongTokens(f"[{letters}](?:[0-9]{{2}}|-[0-9]{{9}})", parse, spell))
