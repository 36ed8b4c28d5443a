"""Following a solver's path far enough to tell whether a puzzle is too hard, and where."""

from __future__ import annotations

from math import inf
from typing import NamedTuple

from cspuz.genre.answers import Answer
from cspuz.hints.deducing import Deducer
from cspuz.hints.forcing import forced_marks
from cspuz.hints.moves import Move
from cspuz.hints.scoring import DIFFICULTIES, LIMITS, Difficulty, score_of
from cspuz.workbench.bench import Workbench
from urlcodecs.geometry import Cell
from urlcodecs.puzzle import Puzzle


class Grade(NamedTuple):
    score: float
    """Of as much of the path as was followed."""
    progress: float
    """The share of the marks that it makes."""
    hard_spots: list[Cell]
    """Where its steps are, the hardest first."""


def band(difficulty: Difficulty) -> tuple[float, float]:
    """The least score that it has, and the least that is too high."""
    bounds, index = (0, *LIMITS, inf), DIFFICULTIES.index(difficulty)
    return bounds[index], bounds[index + 1]


def graded(bench: Workbench, puzzle: Puzzle, forced: Answer, too_high: float = inf) -> Grade:
    """The path to the forced marks. A score only grows, so it is left once that is too high."""
    marks = forced_marks(bench, puzzle, [forced])
    path: list[Move] = []
    for move in Deducer(bench, puzzle, (), marks).moves():
        path.append(move)
        if too_high < inf and score_of(path, bench.genre) >= too_high:
            break
    hardest = sorted(path, key=lambda move: (-move.effort, move.choices))
    spots = [
        c for move in hardest for c in move.marks[0].place.cells(puzzle.board, move.marks[0].position)[:1]
    ]
    return Grade(
        score_of(path, bench.genre), sum(len(move.marks) for move in path) / max(len(marks), 1), spots
    )
