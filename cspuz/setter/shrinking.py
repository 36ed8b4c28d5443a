"""Cutting a set down to a part that still does its job."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Sequence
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


def shrunk(items: Sequence[_T], suffices: Callable[[list[_T]], bool]) -> list[_T]:
    *_, smallest = shrinking(items, suffices)
    return smallest
