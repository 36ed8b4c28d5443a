"""What a path has to arrive at."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce
from itertools import islice

from cspuz.api.results import Verdict
from cspuz.engine.formula import TRUE
from cspuz.genre.answers import Answer
from cspuz.genre.model import Model
from cspuz.genre.places import Seat
from cspuz.genre.solving import shared
from cspuz.hints.reasons import literal_of
from cspuz.workbench.bench import Workbench
from cspuz.workbench.entries import Entry, marks_of
from urlcodecs.puzzle import Puzzle


def first_answers(bench: Workbench, puzzle: Puzzle) -> tuple[Verdict, list[Answer]]:
    answers = bench.run(lambda: list(islice(bench.search(puzzle).answers(), 2)))
    verdicts: tuple[Verdict, ...] = ("none", "unique", "multiple")
    return verdicts[len(answers)], answers


def forced_marks(
    bench: Workbench, puzzle: Puzzle, answers: Sequence[Answer], played: Sequence[Entry] = ()
) -> list[Entry]:
    """The marks that these answers share and the player has yet to make."""
    known = set(played)
    marks = [mark for mark in marks_of(bench.genre, puzzle, reduce(shared, answers)) if mark not in known]
    if denials := {mark for mark in marks if mark.place.seat is Seat.SPAN and not mark.value}:
        # The clues alone rule out most spans between far positions, and no player marks those.
        model = bench.run(lambda: Model(bench.genre, puzzle))
        return [mark for mark in marks if mark not in denials or literal_of(model, mark) != TRUE]
    return marks
