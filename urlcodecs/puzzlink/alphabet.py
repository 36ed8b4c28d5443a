"""Run-length spellings of a list of values and blanks."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Any

from urlcodecs.puzzle import UNKNOWN, Layer
from urlcodecs.puzzlink.body import Body

DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
_LONGEST_TOKEN = 6


class LongTokens:
    """Tokens of several characters: their pattern, and functions that give None for what does not fit."""

    def __init__(self, pattern: str, parse: Callable[[str], Any], spell: Callable[[Any], str | None]) -> None:
        self.pattern = pattern
        self.parse = parse
        self.spell = spell

    @cached_property
    def regex(self) -> re.Pattern[str]:
        return re.compile(self.pattern)

    def begun(self, text: str) -> bool:
        """Whether `text` starts with a token, or is the start of one."""
        return self.regex.match(text + "0" * _LONGEST_TOKEN) is not None


class Alphabet:
    """One token per value, and the letters `runs` for 1, 2, 3... blanks.

    `words` maps one character to a value. `absorbing` maps a value to its characters when 0, 1, 2... blanks
    follow; with `overshoot`, the last value takes as many as it can, even past the end.
    """

    def __init__(
        self,
        runs: str,
        words: Mapping[str, Any] | None = None,
        long: LongTokens | None = None,
        absorbing: Mapping[Any, str] | None = None,
        overshoot: bool = False,
    ) -> None:
        self.runs = runs
        self.long = long
        self.overshoot = overshoot
        self.steps: dict[str, tuple[Any, int]] = {letter: (None, n) for n, letter in enumerate(runs, 1)}
        self.letters: dict[Any, str] = dict(absorbing or {})
        for value, letters in self.letters.items():
            self.steps.update({letter: (value, n) for n, letter in enumerate(letters, 1)})
        for letter, value in (words or {}).items():
            self.steps[letter] = value, 1
            self.letters.setdefault(value, letter)

    def opens(self, body: Body) -> bool:
        ahead = body.text[body.at : body.at + _LONGEST_TOKEN]
        # Redirectors append a lone `=`.
        return ahead[:1] in self.steps or bool(
            self.long and ahead not in ("", "=") and self.long.begun(ahead)
        )

    def read(self, body: Body, slots: Sequence[Any], row: int | None = None) -> dict[Any, Any]:
        """The values by slot. `row` is how many slots one more row or column would add, at the least."""
        body.spilled |= body.overshoot > 0
        text, at, steps = body.text, body.at, self.steps
        values, filled, count, end = {}, 0, len(slots), len(text)
        while filled < count and at < end:
            if step := steps.get(text[at]):
                value, used = step
                at += 1
            elif self.long and (token := self.long.regex.match(text, at)):
                value, used = self.long.parse(token[0]), 1
                if value is None:
                    body.refuse(at, len(token[0]))
                at = token.end()
            elif self.long and end - at < _LONGEST_TOKEN and self.long.begun(text[at:]):
                break
            else:
                body.refuse(at)
            if value is not None:
                values[slots[filled]] = value
            filled += used
        body.at = at
        if filled < count:
            body.cut_short(f"{count - filled} of {count} clue positions are missing")
        # A value may absorb blanks past the end, but a run is written only as long as it is.
        body.overshoot = filled - count if filled > count and text[at - 1] in self.runs else 0
        row = row or body.row_of(count)
        body.spilled |= body.overshoot >= row
        body.row_follows = at < end and self._covers(text, at, max(1, row - (filled - count)))
        return values

    def _covers(self, text: str, at: int, positions: int) -> bool:
        """Whether the tokens from this offset on stand for so many positions."""
        while positions > 0:
            if step := self.steps.get(text[at : at + 1]):
                at, positions = at + 1, positions - step[1]
            elif self.long and (token := self.long.regex.match(text, at)):
                at, positions = token.end(), positions - 1
            else:
                return False
        return True

    def write(self, values: Layer, slots: Sequence[Any]) -> str:
        filled = [i for i, slot in enumerate(slots) if slot in values]
        parts = [self.blanks(filled[0] if filled else len(slots))]
        for i, following in zip(filled, [*filled[1:], len(slots)]):
            value, gap = values[slots[i]], following - i - 1
            if letters := self.letters.get(value):
                most = len(letters) - 1
                taken = most if self.overshoot and following == len(slots) else min(gap, most)
                parts += letters[taken], self.blanks(max(gap - taken, 0))
            else:
                token = self.long and self.long.spell(value)
                parts.append(token + self.blanks(gap) if token else self.blanks(gap + 1))
        return "".join(parts)

    def blanks(self, count: int) -> str:
        """The letters for this many blanks."""
        full, rest = divmod(count, len(self.runs))
        return self.runs[-1] * full + (self.runs[rest - 1] if rest else "")


def digit_words(base: int) -> dict[str, Any]:
    """The `words` of single digits, and `.` for `?`."""
    return {".": UNKNOWN, **{digit: value for value, digit in enumerate(DIGITS[:base])}}


def in_base36(value: int) -> str:
    """Two base-36 digits."""
    return DIGITS[value // 36] + DIGITS[value % 36]


# Prefix: the count of hexadecimal digits, and what is added to them.
_WIDE_NUMBERS = {"-": (2, 0), "+": (3, 0), "=": (3, 4096), "@": (3, 8192), "*": (4, 12240), "$": (5, 77776)}


def _spell_wide(value: Any) -> str | None:
    for prefix, (digits, offset) in _WIDE_NUMBERS.items():
        limit = 12240 if prefix == "@" else offset + 16**digits
        if isinstance(value, int) and 0 <= value < limit:
            return f"{prefix}{value - offset:0{digits}x}"
    return None


WIDE_NUMBERS = LongTokens(
    r"-[0-9a-f]{2}|[+=@][0-9a-f]{3}|\*[0-9a-f]{4}|\$[0-9a-f]{5}",
    lambda token: int(token[1:], 16) + _WIDE_NUMBERS[token[0]][1],
    _spell_wide,
)
NUMBER16 = Alphabet(DIGITS[16:], digit_words(16), WIDE_NUMBERS)
NUMBER10 = Alphabet(DIGITS[10:], digit_words(10))
