"""`solve`, `check`, `verify`, `load` and `to_url`."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import reduce
from itertools import islice
from typing import Any

from cspuz.api.inputs import Loaded, Source, read
from cspuz.api.links import link_of
from cspuz.api.named_rules import Rules
from cspuz.api.results import CheckResult, SolveResult, Verdict, VerifyResult, frozen_marks
from cspuz.engine.backends import backend_class
from cspuz.errors import InputError, OutOfTime
from cspuz.genre.answers import Answer
from cspuz.genre.judging import as_meant, violations
from cspuz.genre.model import Model
from cspuz.genre.solving import PuzzleSearch, shared
from cspuz.limits.callbacks import call_back
from cspuz.limits.collector import paused_collector
from cspuz.limits.deadline import Deadline
from cspuz.limits.progress import tell
from cspuz.variants.slips import placing_slips
from urlcodecs.puzzle import Marks, Puzzle

_MARKS_IGNORED = "the marks in the input were not used: this is about the clues alone"


@placing_slips
def load(source: Source, *, rules: Rules = None, genre: str | None = None, lenient: bool = False) -> Model:
    """The puzzle's model, to which rules can be added before it goes to `solve` or `check`."""
    loaded = read(source, lenient=lenient, rules=rules, genre=genre)
    with paused_collector, Deadline():
        if loaded.model:
            return loaded.model
        model = Model(loaded.genre, loaded.puzzle)
    model._warnings = loaded.warnings
    return model


@placing_slips
def solve(
    source: Source,
    *,
    rules: Rules = None,
    genre: str | None = None,
    all: bool = False,
    limit: int | None = 1,
    forced: bool = False,
    use_marks: bool = False,
    backend: str = "auto",
    timeout: float | None = None,
    lenient: bool = False,
    on_answer: Callable[[SolveResult], object] | None = None,
) -> SolveResult:
    """Up to `limit` answers (every one with `all`, or if None) and, with `forced`, what all answers share.

    `on_answer` is given each answer as it is found, as a result of its own, within the `timeout`.
    """
    limit = None if all else limit
    if limit is not None and limit < 1:
        raise InputError(f"the limit on answers must be at least 1, not {limit}")
    backend_class(backend)
    deadline, loaded = Deadline(timeout), read(source, lenient=lenient, rules=rules, genre=genre)
    marks, warnings = _marks_to_use(loaded, use_marks)
    answers: list[Answer] = []
    common: list[Answer] = []

    def result(found: list[Answer], complete: bool) -> SolveResult:
        return SolveResult(
            answers=tuple(found),
            forced=common[0] if common and found is answers else None,
            complete=complete,
            marks_used=marks is not None,
            _forced_wanted=forced and found is answers,
            **result_fields(loaded, warnings),
        )

    def take(found: Iterable[Answer]) -> None:
        for answer in map(frozen_marks, found):
            answers.append(answer)
            tell(f"answers found: {len(answers)}; looking for another")
            if on_answer:
                call_back(on_answer, result([answer], True))

    def work(search: PuzzleSearch) -> None:
        if forced:
            rivals = search.narrowing(marks)
            answers.extend(islice(rivals, 1))
            if not answers:
                return
            tell("an answer is found; looking for what all answers share")
            common.append(reduce(shared, rivals, answers[0]))
            first = answers.pop()
            if limit == 1:
                return take([first])
        take(islice(search.answers(marks), limit))

    return result(answers, _within(deadline, loaded, backend, work))


@placing_slips
def check(
    source: Source,
    *,
    rules: Rules = None,
    genre: str | None = None,
    use_marks: bool = False,
    backend: str = "auto",
    timeout: float | None = None,
    lenient: bool = False,
) -> CheckResult:
    """Whether the puzzle has just one answer. Out of time, the verdict is `unknown`."""
    backend_class(backend)
    deadline, loaded = Deadline(timeout), read(source, lenient=lenient, rules=rules, genre=genre)
    marks, warnings = _marks_to_use(loaded, use_marks)
    answers: list[Answer] = []

    def work(search: PuzzleSearch) -> None:
        for answer in islice(search.answers(marks), 2):
            answers.append(answer)
            tell("an answer is found; looking for a second")

    complete = _within(deadline, loaded, backend, work)
    settled: tuple[Verdict, ...] = ("none", "unique", "multiple")
    return CheckResult(
        verdict=settled[len(answers)] if complete or len(answers) == 2 else "unknown",
        answers=tuple(answers),
        marks_used=marks is not None,
        **result_fields(loaded, warnings),
    )


@placing_slips
def verify(
    source: Source, *, rules: Rules = None, genre: str | None = None, lenient: bool = False
) -> VerifyResult:
    """Whether the answer in a pzprv3 file, a file URL or our JSON is right. No solver is involved."""
    loaded = read(source, lenient=lenient, rules=rules, genre=genre)
    if loaded.marks is None:
        raise InputError(
            "there is no answer to verify: give a pzprv3 file, a file URL, a Penpa+ link or JSON with one"
        )
    answer = as_meant(loaded.genre, loaded.puzzle, loaded.marks)
    found = tuple(sorted({fault.tidied() for fault in violations(loaded.genre, loaded.puzzle, answer)}))
    return VerifyResult(answer=answer, violations=found, **result_fields(loaded))


def to_url(puzzle: Puzzle, *, rules: Rules = None) -> str:
    """The puzzle's URL, without an answer. It carries the puzzle's own rules and these."""
    loaded = read(puzzle, lenient=True, rules=rules)
    return link_of(loaded.genre, loaded.puzzle)


def result_fields(loaded: Loaded, warnings: tuple[str, ...] = ()) -> dict[str, Any]:
    """The fields of `Result`."""
    return {
        "input": loaded.text,
        "puzzle": loaded.puzzle,
        "rules": loaded.rules,
        "warnings": loaded.warnings + warnings,
        "seconds": loaded.elapsed(),
        "_genre": loaded.genre,
    }


def _marks_to_use(loaded: Loaded, use_marks: bool) -> tuple[Marks | None, tuple[str, ...]]:
    if not loaded.marks or not any(loaded.marks.values()):
        return None, ()
    return (loaded.marks, ()) if use_marks else (None, (_MARKS_IGNORED,))


def _within(deadline: Deadline, loaded: Loaded, backend: str, work: Callable[[PuzzleSearch], object]) -> bool:
    """Build the model and do the work on it. False if time ran out."""
    tell("looking for an answer")
    try:
        deadline.check()
        if loaded.model:
            from cspuz.limits.turns import turn_at

            with turn_at(loaded.model.formula, deadline), paused_collector, deadline:
                work(PuzzleSearch(loaded.model, backend, deadline))
            return True
        with paused_collector:
            with deadline:
                model = Model(loaded.genre, loaded.puzzle)
                work(PuzzleSearch(model, backend, deadline))
            model._discard()
    except OutOfTime:
        return False
    finally:
        tell("")
    return True
