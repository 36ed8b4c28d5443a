"""The comparisons that both an examination and a glance make."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from random import Random
from typing import Any

from cspuz.genre.answers import Answer
from cspuz.genre.definition import Genre
from cspuz.testing.brute_force import accepts
from urlcodecs import Puzzle


class Disagreement(Exception):
    pass


def compare(yardstick: str, expected: Iterable[Answer], found: Iterable[Answer]) -> None:
    wanted, got = Counter(map(_frozen, expected)), Counter(map(_frozen, found))
    for surplus, what in ((wanted - got, "has an answer that the model misses"), (got - wanted, "lacks")):
        for answer in surplus:
            raise Disagreement(f"{yardstick} {what}: {sorted(answer, key=str)}")


def check_loosening(genre: Genre, puzzle: Puzzle, answer: Answer, random: Random) -> None:
    for layer in genre.firmed(puzzle.flags).clues:
        if layer.loosen and puzzle[layer.name]:
            position, clue = random.choice(list(puzzle[layer.name].items()))
            loosened = puzzle.with_clue(layer.name, position, layer.loosen(clue))
            if not accepts(genre, loosened, answer) and clue in layer.choices(puzzle, position):
                raise Disagreement(f"loosening {layer.name} at {position} loses an answer")


def _frozen(answer: Answer) -> frozenset[tuple[Any, ...]]:
    return frozenset(
        (name, position, value)
        for name, layer in answer.items()
        for position, value in layer.items()
        if value is not False
    )
