"""How hard a puzzle is, from the steps of a whole path."""

from __future__ import annotations

from bisect import bisect
from collections.abc import Sequence
from math import log
from typing import Final, Literal, Protocol

from cspuz.genre.definition import Genre

Difficulty = Literal["easy", "medium", "hard", "expert"]
DIFFICULTIES: Final[tuple[Difficulty, ...]] = ("easy", "medium", "hard", "expert")

# `python -m benchmarks.difficulty` fits these, and each genre's `difficulty_scale`.
BASE: Final = -0.16
WEIGHTS: Final = (0.4, 0.3, 0.25)
LIMITS: Final = (1.69, 2.45, 3.29)
"""The scores at which medium, hard and expert begin."""
_TRIAL = 3


class Weighed(Protocol):
    @property
    def effort(self) -> float: ...

    @property
    def choices(self) -> int: ...


def features(path: Sequence[Weighed]) -> tuple[float, ...]:
    """Its length, to which a step adds less the more are open; its count of trials; and its hardest step."""
    length = sum(1 / step.choices for step in path)
    trials = sum(step.effort >= _TRIAL for step in path)
    return log(1 + length), log(1 + trials), log(max((step.effort for step in path), default=1))


def score_of(path: Sequence[Weighed], genre: Genre) -> float:
    """On the scale of grades from 1 to 5, which very small or very hard puzzles leave."""
    score = BASE + sum(weight * value for weight, value in zip(WEIGHTS, features(path)))
    return round(max(score, 0.0) * genre.difficulty_scale, 2)


def difficulty_of(score: float) -> Difficulty:
    return DIFFICULTIES[bisect(LIMITS, score)]
