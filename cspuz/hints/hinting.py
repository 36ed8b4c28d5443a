"""`hint`: a player's mistake, or else the next deduction."""

from __future__ import annotations

from collections.abc import Callable

from cspuz.api.calls import result_fields
from cspuz.api.inputs import Source
from cspuz.api.named_rules import Rules
from cspuz.api.results import Verdict
from cspuz.errors import OutOfTime
from cspuz.genre.answers import Answer
from cspuz.genre.judging import completed, violations
from cspuz.genre.places import Place
from cspuz.genre.solving import PuzzleSearch
from cspuz.hints.deducing import Deducer
from cspuz.hints.explaining import Explainer
from cspuz.hints.forcing import first_answers, forced_marks
from cspuz.hints.moves import DIRECT, Move
from cspuz.hints.steps import HintResult, Step
from cspuz.variants.slips import placing_slips
from cspuz.workbench.bench import Workbench, open_workbench
from cspuz.workbench.entries import Entry, as_marks, marks_of
from cspuz.workbench.shrinking import shrunk
from urlcodecs.puzzle import Puzzle


@placing_slips
def hint(
    source: Source,
    *,
    rules: Rules = None,
    genre: str | None = None,
    all: bool = False,
    on_step: Callable[[Step], object] | None = None,
    backend: str = "auto",
    timeout: float | None = None,
    lenient: bool = False,
) -> HintResult:
    """The mistakes among the input's marks or, if there are none, the easiest step on from them.

    With `all`, every step for as long as something is forced. `on_step` gets each as soon as it is found.
    """
    bench, loaded = open_workbench(source, backend, timeout, lenient, rules, genre)
    ruled, puzzle = loaded.genre, loaded.puzzle
    played = marks_of(ruled, puzzle, loaded.marks or {})
    verdict: Verdict = "unknown"
    mistakes: list[Entry] = []
    steps: list[Step] = []
    refutation: Step | None = None
    complete = True
    finished = completed(ruled, puzzle, loaded.marks or {})
    # Players seldom mark what stays blank, so their work may be done while positions are undecided.
    solved = (
        loaded.marks is not None
        and any(loaded.marks.values())
        and not any(violations(ruled, puzzle, finished))
    )
    try:
        verdict, answers = first_answers(bench, puzzle)
        if answers and not solved:
            if verdict == "multiple":
                answers = bench.run(lambda: list(bench.search(puzzle).narrowing(as_marks(played))))
            elif any(not _agrees(answers[0], mark) for mark in played):
                answers = []
            if answers:
                forced = forced_marks(bench, puzzle, answers, played)
                deducer = Deducer(bench, puzzle, played, forced)
                explainer = Explainer(bench, puzzle, answers[0])
                left = len(forced)
                for move in deducer.moves():
                    left -= len(move.marks)
                    if not all and left and _goes_without_saying(move):
                        played = [*played, *move.marks]
                        continue
                    steps.append(step := explainer.step(move, deducer.known))
                    if on_step:
                        on_step(step)
                    if not all:
                        break
                solved = len(answers) == 1 and not left
            else:
                mistakes = bench.run(lambda: _mistakes(bench.search(puzzle), played))
                refutation = _refutation(bench, puzzle, played, mistakes)
    except OutOfTime:
        complete = False
    marks = as_marks([*played, *[mark for step in steps for mark in step.marks]])
    return HintResult(
        verdict=verdict,
        mistakes=tuple(mistakes),
        refutation=refutation,
        steps=tuple(steps),
        marks=(completed(ruled, puzzle, marks) if steps else finished) if solved else marks,
        solved=solved,
        whole_path=all,
        complete=complete,
        **result_fields(loaded),
    )


def _agrees(answer: Answer, mark: Entry) -> bool:
    return bool(answer[mark.layer].get(mark.position) == mark.value)


def _goes_without_saying(move: Move) -> bool:
    """Whether it only crosses out edges where the board has no room for a line, as between no two islands."""
    plain = move.technique == DIRECT and not move.clues and not move.using
    return plain and not any(mark.value or mark.place is not Place.EDGE for mark in move.marks)


def _refutation(bench: Workbench, puzzle: Puzzle, played: list[Entry], mistakes: list[Entry]) -> Step:
    """It rests on marks that some answer has together, so that the fault is the refuted mark's."""
    search = bench.run(lambda: bench.search(puzzle))
    suspects, trusted = mistakes, [mark for mark in played if mark not in mistakes]
    if bench.run(lambda: search.find(as_marks(mistakes[:1]))) is not None:
        suspects, trusted = mistakes[-1:], mistakes[:-1]
    elif bench.run(lambda: search.find(as_marks(trusted))) is None:
        trusted = []
    answer = bench.run(lambda: search.find(as_marks(trusted)))
    assert answer is not None
    deducer = Deducer(bench, puzzle, trusted, ())
    move = bench.run(lambda: deducer.refutation(suspects))
    return Explainer(bench, puzzle, answer).mistake(move, trusted)


def _mistakes(search: PuzzleSearch, played: list[Entry]) -> list[Entry]:
    answers = list(search.narrowing())
    wrong = [
        mark
        for mark in played
        if not any(_agrees(answer, mark) for answer in answers) and search.find(as_marks([mark])) is None
    ]
    return wrong or shrunk(played, lambda marks: search.find(as_marks(marks)) is None)
