"""How hard a puzzle is, from the steps of a whole path."""

from __future__ import annotations

from bisect import bisect
from collections.abc import Sequence
from math import log
from typing import Final, Literal, Protocol

Difficulty = Literal["easy", "medium", "hard", "expert"]
DIFFICULTIES: Final[tuple[Difficulty, ...]] = ("easy", "medium", "hard", "expert")

# `python -m benchmarks.difficulty` fits these.
BASE: Final = -1.15
WEIGHTS: Final = (0.4, 0.16, 0.42)
LIMITS: Final = (1.6, 2.6, 3.43)
"""The scores at which medium, hard and expert begin."""


class Weighed(Protocol):
    @property
    def effort(self) -> float: ...

    @property
    def choices(self) -> int: ...


def features(path: Sequence[Weighed]) -> tuple[float, ...]:
    """How long the path is, how hard its hardest step, and the effort beyond the plain, more where scarce."""
    thought = sum((step.effort - 1) / step.choices**0.5 for step in path)
    return log(1 + len(path)), log(max((step.effort for step in path), default=1)), log(1 + thought)


def score_of(path: Sequence[Weighed]) -> float:
    """On the scale of grades from 1 to 5, which very small or very hard puzzles leave."""
    score = BASE + sum(weight * value for weight, value in zip(WEIGHTS, features(path)))
    return round(max(score, 0.0), 2)


def difficulty_of(score: float) -> Difficulty:
    return DIFFICULTIES[bisect(LIMITS, score)]
