"""A glance: the cheapest comparison that shows a missed answer, so that a soak can meet very many boards."""

from __future__ import annotations

from collections import Counter
from itertools import islice
from typing import cast

from cspuz.genre.answers import Answer
from cspuz.genre.model import Model
from cspuz.genre.solving import PuzzleSearch
from cspuz.limits.deadline import Deadline
from cspuz.testing.brute_force import Window, brute_force
from cspuz.testing.comparing import check_loosening, compare
from cspuz.testing.stream import BoardStream, seconds_a_question
from urlcodecs import Puzzle

_FILLINGS = 8


def glance(boards: BoardStream, puzzle: Puzzle, near: Answer, counts: Counter[str]) -> None:
    """On a small patch of `near`, an answer of a board like this one, the model must match brute force."""
    genre = boards.genre
    window = cast(Window, brute_force(genre, puzzle, near, _FILLINGS, boards.random))
    with Deadline(seconds_a_question(genre)) as deadline:
        search = PuzzleSearch(Model(genre, puzzle), "pysat", deadline)
        compare("brute force", window.answers, search.answers(window.rest))
        # Another answer, which the checker sees too, takes later boards somewhere new.
        known = [*window.answers, *islice(search.answers(), 1)]
    counts["glances with an answer by brute force"] += bool(window.answers)
    counts["glances at a solvable board"] += bool(known)
    if known:
        answer = boards.random.choice(known)
        check_loosening(genre, puzzle, answer, boards.random)
        boards.keep(puzzle, answer)
