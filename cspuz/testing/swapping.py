"""Swapping answers between models, which shows a cut that excludes a right answer along with a wrong one."""

from __future__ import annotations

from collections import Counter
from random import Random

from cspuz.errors import OutOfTime
from cspuz.genre.answers import Answer
from cspuz.genre.definition import Genre
from cspuz.genre.model import Model
from cspuz.genre.solving import PuzzleSearch
from cspuz.limits.deadline import Deadline
from cspuz.testing.comparing import compare
from cspuz.testing.soak import SoakReport
from cspuz.testing.stream import BoardStream, answers_of
from urlcodecs import Puzzle, encode_url

_MODELS, _ANSWERS = 3, 12
_SECONDS_A_BOARD = 2


def soak_cuts(genre: Genre, boards: int, seed: int = 0) -> SoakReport:
    """On each board, models that have learnt different cuts must admit each other's answers."""
    report, random = SoakReport(Counter(), []), Random(f"{genre.id} {seed}")
    stream = BoardStream(genre, random)
    while report.counts["boards"] < boards and not report.faults:
        puzzle, _ = stream.draw()
        report.counts["boards"] += 1
        try:
            if answers := answers_of(genre, puzzle, limit=2, seconds=_SECONDS_A_BOARD):
                stream.keep(puzzle, random.choice(answers))
            if len(answers) > 1:
                report.counts["with cuts"] += _swap_answers(genre, puzzle, random)
        except OutOfTime:
            report.counts["out of time"] += 1
        except Exception as fault:
            report.faults.append(f"{encode_url(puzzle, genre.format)}: {fault!r}")
    return report


def _swap_answers(genre: Genre, puzzle: Puzzle, random: Random) -> bool:
    """False if there are no cuts to test."""
    with Deadline(_SECONDS_A_BOARD) as deadline:
        searches, answers = [], []
        for _ in range(_MODELS):
            model = Model(genre, puzzle)
            answers += _scattered_answers(PuzzleSearch(model, "pysat", deadline), random)
            if not model.formula.learnt:
                return False
            searches.append(PuzzleSearch(model, "pysat", deadline))
        for search in searches:
            for answer in answers:
                compare("a model with other cuts", [answer], filter(None, [search.find(answer)]))
    return True


def _scattered_answers(search: PuzzleSearch, random: Random) -> list[Answer]:
    """Each is looked for from a random filling, which brings up many candidates for cuts to reject."""
    keys, answers = search.model._answer_keys(), search.answers()
    found: list[Answer] = []
    while len(found) < _ANSWERS:
        share = random.random()
        search.search.backend.prefer([key if random.random() < share else -key for key in keys])
        if (answer := next(answers, None)) is None:
            break
        found.append(answer)
    return found
