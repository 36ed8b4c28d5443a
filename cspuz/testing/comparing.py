"""Comparing two sets of answers."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import Any

from cspuz.genre.answers import Answer


class Disagreement(Exception):
    pass


def compare(yardstick: str, expected: Iterable[Answer], found: Iterable[Answer]) -> None:
    wanted, got = Counter(map(_frozen, expected)), Counter(map(_frozen, found))
    for surplus, what in ((wanted - got, "has an answer that the model misses"), (got - wanted, "lacks")):
        for answer in surplus:
            raise Disagreement(f"{yardstick} {what}: {sorted(answer, key=str)}")


def _frozen(answer: Answer) -> frozenset[tuple[Any, ...]]:
    return frozenset(
        (name, position, value)
        for name, layer in answer.items()
        for position, value in layer.items()
        if value is not False
    )
