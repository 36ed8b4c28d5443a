"""Cutting a set down to a part that still does its job."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import count
from math import inf
from typing import TypeVar

_T = TypeVar("_T")


def shrinking(
    items: Sequence[_T], suffices: Callable[[list[_T]], bool], needed: Collection[_T] = ()
) -> Iterator[list[_T]]:
    """Ever smaller parts of `items` that suffice, the last of them minimal. Early items are kept for choice.

    All the items must suffice, and those in `needed` are never left out.
    """
    kept = list(items)
    yield kept
    spare = [item for item in items if item not in needed]
    chunks = [spare] if spare else []
    while chunks:
        chunk = chunks.pop()
        dropped = set(chunk)
        rest = [item for item in kept if item not in dropped]
        if suffices(rest):
            yield (kept := rest)
        elif len(chunk) > 1:
            chunks += [chunk[: len(chunk) // 2], chunk[len(chunk) // 2 :]]


def shrunk(items: Sequence[_T], suffices: Callable[[list[_T]], bool], tries: float = inf) -> list[_T]:
    """The last of `shrinking`, or the smallest part found in that many tries."""
    tried = count()
    *_, smallest = shrinking(items, lambda part: next(tried) < tries and suffices(part))
    return smallest
