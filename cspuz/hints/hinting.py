"""`hint`: a player's mistake, or else the next deduction."""

from __future__ import annotations

from collections.abc import Callable
from functools import reduce
from itertools import islice

from cspuz.api.calls import result_fields
from cspuz.api.inputs import Source
from cspuz.api.named_rules import Rules
from cspuz.api.results import Verdict
from cspuz.engine.formula import TRUE
from cspuz.errors import OutOfTime
from cspuz.genre.judging import completed, violations
from cspuz.genre.model import Model
from cspuz.genre.places import Place, Seat
from cspuz.genre.solving import PuzzleSearch, shared
from cspuz.hints.deducing import Deducer
from cspuz.hints.reasons import literal_of
from cspuz.hints.steps import DIRECT, HintResult, Step
from cspuz.setter.entries import Entry, as_marks, marks_of
from cspuz.setter.shrinking import shrunk
from cspuz.setter.workbench import open_workbench
from cspuz.variants.slips import placing_slips


@placing_slips
def hint(
    source: Source,
    *,
    rules: Rules = None,
    all: bool = False,
    on_step: Callable[[Step], object] | None = None,
    backend: str = "auto",
    timeout: float | None = None,
    lenient: bool = False,
) -> HintResult:
    """The mistakes among the input's marks or, if there are none, the easiest step on from them.

    With `all`, every step for as long as something is forced. `on_step` gets each as soon as it is found.
    """
    bench, loaded = open_workbench(source, backend, timeout, lenient, rules)
    genre, puzzle = loaded.genre, loaded.puzzle
    played = marks_of(genre, puzzle, loaded.marks or {})
    verdict: Verdict = "unknown"
    mistakes: list[Entry] = []
    steps: list[Step] = []
    complete = True
    finished = completed(genre, puzzle, loaded.marks or {})
    # Players seldom mark what stays blank, so their work may be done while positions are undecided.
    solved = (
        loaded.marks is not None
        and any(loaded.marks.values())
        and not any(violations(genre, puzzle, finished))
    )
    try:
        count = bench.run(lambda: len(list(islice(bench.search(puzzle).answers(), 2))))
        verdicts: tuple[Verdict, ...] = ("none", "unique", "multiple")
        verdict = verdicts[count]
        if count and not solved:
            search = bench.run(lambda: bench.search(puzzle))
            answers = bench.run(lambda: list(search.narrowing(as_marks(played))))
            if answers:
                known = set(played)
                forced = [
                    mark
                    for mark in marks_of(genre, puzzle, reduce(shared, answers))
                    if mark not in known and not _is_out_of_the_question(search.model, mark)
                ]
                deducer = Deducer(bench, search.model, played, forced)
                for step in deducer.steps():
                    if not all and deducer.open and _goes_without_saying(step):
                        played = [*played, *step.marks]
                        continue
                    steps.append(step)
                    if on_step:
                        on_step(step)
                    if not all:
                        break
                solved = len(answers) == 1 and not deducer.open
            else:
                mistakes = bench.run(lambda: _mistakes(search, played))
    except OutOfTime:
        complete = False
    marks = as_marks([*played, *[mark for step in steps for mark in step.marks]])
    return HintResult(
        verdict=verdict,
        mistakes=tuple(mistakes),
        steps=tuple(steps),
        marks=(completed(genre, puzzle, marks) if steps else finished) if solved else marks,
        solved=solved,
        whole_path=all,
        complete=complete,
        **result_fields(loaded),
    )


def _is_out_of_the_question(model: Model, mark: Entry) -> bool:
    """Whether it denies a span that the clues alone rule out. Most pairs of far positions are like that."""
    return mark.place.seat is Seat.SPAN and not mark.value and literal_of(model, mark) == TRUE


def _goes_without_saying(step: Step) -> bool:
    """Whether it only crosses out edges where the board has no room for a line, as between no two islands."""
    plain = step.technique == DIRECT and not step.clues and not step.using
    return plain and not any(mark.value or mark.place is not Place.EDGE for mark in step.marks)


def _mistakes(search: PuzzleSearch, played: list[Entry]) -> list[Entry]:
    answers = list(search.narrowing())
    wrong = [
        mark
        for mark in played
        if not any(answer[mark.layer].get(mark.position) == mark.value for answer in answers)
        and search.find(as_marks([mark])) is None
    ]
    return wrong or shrunk(played, lambda marks: search.find(as_marks(marks)) is None)
