"""From inputs to the puzzles of a booklet, each checked, and rated where the list has no difficulty."""

from __future__ import annotations

import json
import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from cspuz.api.results import CheckResult, Result
from cspuz.api.status import NO, OUT_OF_TIME, describe_failure
from cspuz.batch.checking import Failure, check_all
from cspuz.batch.findings import AuditResult
from cspuz.book.credits import Credits, credits_of
from cspuz.errors import InputError
from cspuz.genre.admission import admitted
from cspuz.genre.definition import Genre
from cspuz.reading.entry import Entry
from cspuz.reading.files import read_entries
from urlcodecs import Puzzle, decode

Listed = str | os.PathLike[str] | Puzzle | Result | Mapping[str, Any]

_FAULTS = {
    "multiple": (NO, "it has several answers: `cspuz diagnose` says what to change"),
    "none": (NO, "it has no answer: `cspuz diagnose` says what to change"),
    "unknown": (OUT_OF_TIME, "it was not shown to be unique in time: raise --timeout"),
}


class Refusal(InputError):
    """Some puzzles cannot go into a booklet. `faults` has an exit code and a line for each."""

    def __init__(self, faults: Sequence[tuple[int, str]]) -> None:
        super().__init__(faults)
        self.faults = tuple(faults)

    def __str__(self) -> str:
        more = f" ({len(self.faults) - 1} more cannot be printed)" if self.faults[1:] else ""
        return self.faults[0][1] + more


class Piece(NamedTuple):
    """A puzzle with one answer, and what is printed with it."""

    number: int
    result: CheckResult
    credits: Credits

    @property
    def genre(self) -> Genre:
        return self.result._genre

    @property
    def link(self) -> str:
        """One that was given without a web address gets the usual one."""
        puzzle = self.result.puzzle
        if self.result.url.startswith(("https://", "http://")):
            return self.result.url
        return replace(
            self.result, puzzle=replace(puzzle, spelling=replace(puzzle.spelling, prefix=None))
        ).url


class _Submission(NamedTuple):
    number: int
    entry: Entry
    source: str | Puzzle | Failure
    credits: Credits

    @property
    def name(self) -> str:
        title = f' "{self.credits.title}"' if self.credits.title else ""
        place = "" if self.entry.text.startswith("{") and not self.entry.file else self.entry.place()
        return f"puzzle {self.number}{title}" + (f" ({place})" if place else "")


def pieces_of(inputs: Iterable[Listed], options: Mapping[str, Any]) -> tuple[list[Piece], list[str]]:
    """The pieces, and warnings. `options` are those of `check_all`."""
    listed = [each for given in inputs for each in _entries(given)]
    submissions = [
        _Submission(n, entry, source, credits_of(entry)) for n, (entry, source) in enumerate(listed, 1)
    ]
    if not submissions:
        raise InputError("a booklet needs at least one puzzle")
    results = _unique(submissions, options)
    ungraded = [each for each in submissions if not each.credits.difficulty]
    rated = dict(zip([each.number for each in ungraded], _checked(ungraded, rate=True, **options)))
    pieces, warnings = [], [each.entry.note for each in submissions if each.entry.note]
    for each, result in zip(submissions, results):
        spelling, rating = result.puzzle.spelling, rated.get(each.number)
        title, author, difficulty = each.credits
        difficulty = difficulty or (isinstance(rating, AuditResult) and rating.difficulty) or ""
        credits = Credits(title or spelling.title or "", author or spelling.author or "", difficulty)
        pieces.append(Piece(each.number, result, credits))
        warnings += [f"{each.name}: {warning}" for warning in result.warnings]
        if result.duplicate_of is not None:
            warnings.append(f"{each.name} is a duplicate of {submissions[result.duplicate_of].name}")
        if result.puzzle == example_of(result._genre.standard or result._genre):
            warnings.append(f"{each.name} is its genre's example, whose answer is printed with the rules")
        if not difficulty:
            warnings.append(f"{each.name} could not be rated: give its difficulty, or raise --timeout")
    return pieces, warnings


def example_of(genre: Genre) -> Puzzle | None:
    find = dict.fromkeys(genre.format.aliases, genre.format).get
    return admitted(genre, decode(genre.example, find=find).puzzle) if genre.example else None


def _entries(given: Listed) -> list[tuple[Entry, str | Puzzle | Failure]]:
    if isinstance(given, Puzzle):
        return [(Entry(""), given)]
    if isinstance(given, Result):
        puzzle = getattr(given, "_completed", None) or given.puzzle
        return [(Entry("", columns=(("difficulty", getattr(given, "difficulty", None) or ""),)), puzzle)]
    if isinstance(given, Mapping):
        text = json.dumps(dict(given), default=str)
        return [(Entry(text), text)]
    if not isinstance(given, str | os.PathLike):
        raise InputError(f"expected a URL, a file, a puzzle or a result, not {type(given).__name__}")
    return [
        (entry, Failure(entry.text, InputError(entry.error)) if entry.error else entry.source())
        for entry in read_entries([os.fspath(given)])
    ]


def _checked(submissions: Sequence[_Submission], **options: Any) -> list[CheckResult | Failure]:
    return list(check_all([each.source for each in submissions], **options)) if submissions else []


def _unique(submissions: Sequence[_Submission], options: Mapping[str, Any]) -> list[AuditResult]:
    faults, results = [], []
    for each, result in zip(submissions, _checked(submissions, duplicates=True, **options)):
        if isinstance(result, AuditResult) and result.verdict == "unique":
            results.append(result)
            continue
        code, cause = (
            describe_failure(result.error) if isinstance(result, Failure) else _FAULTS[result.verdict]
        )
        is_whole_file = each.entry.error and each.entry.line is None
        faults.append((code, cause if is_whole_file else f"{each.name}: {cause}"))
    if faults:
        raise Refusal(faults)
    return results
