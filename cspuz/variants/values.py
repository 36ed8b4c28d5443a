"""The values that a rule's name may take after `=`."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

LARGEST = 999


class Values(NamedTuple):
    shown: str
    """How `cspuz rules` writes them after the name, as in `=N`."""
    read: Callable[[str | None], Any]
    """From the text after `=`, or None if there is none. Raises `ValueError`."""
    samples: Sequence[str | None]
    """Some that suit small boards, for the soak."""


def _number(text: str | None) -> int:
    if not (re.fullmatch("[0-9]{1,4}", text or "") and 0 <= int(text or "") <= LARGEST):
        raise ValueError(text)
    return int(text or "")


def _numbers(text: str | None) -> tuple[int, ...]:
    numbers: list[int] = []
    for part in (text or "").split(","):
        first, dash, last = part.partition("-")
        if not (span := range(_number(first), _number(last if dash else first) + 1)) or 0 in span:
            raise ValueError(text)
        numbers += span
        if len(numbers) > LARGEST:
            raise ValueError(text)
    return tuple(numbers)


def number(*samples: str, least: int = 1) -> Values:
    def read(text: str | None) -> int:
        if _number(text) < least:
            raise ValueError(text)
        return _number(text)

    return Values("=N", read, samples)


def number_set(*samples: str) -> Values:
    """`1,3,4` or `1-6`, as a frozenset."""
    return Values("=SET", lambda text: frozenset(_numbers(text)), samples)


def number_list(*samples: str) -> Values:
    """The same as a tuple, in which repeats count."""
    return Values("=LIST", _numbers, samples)


def word(*words: str | None) -> Values:
    """One of these. None among them allows the bare name."""
    shown = "|".join(filter(None, words))
    return Values(
        f"[={shown}]" if None in words else f"={shown}", lambda text: words[words.index(text)], words
    )


NO_VALUE = word(None)._replace(shown="")
