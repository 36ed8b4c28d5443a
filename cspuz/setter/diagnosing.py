"""`diagnose`: what to change in a draft."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator
from functools import reduce
from itertools import islice
from math import inf
from typing import Any

from cspuz.api.calls import result_fields
from cspuz.api.inputs import Source
from cspuz.api.named_rules import Rules
from cspuz.api.results import Verdict
from cspuz.checking.groups import groups
from cspuz.errors import InputError, OutOfTime
from cspuz.genre.answers import Answer
from cspuz.genre.solving import shared
from cspuz.setter.diagnosis import DiagnoseResult, Fix, Kind
from cspuz.setter.fix_sets import fix_sets
from cspuz.setter.fixes import SAMPLE, Candidates
from cspuz.variants.slips import placing_slips
from cspuz.workbench.bench import Workbench, open_workbench
from cspuz.workbench.changes import Change, loosenable, loosening, weakest
from cspuz.workbench.entries import Entry, clues_of
from cspuz.workbench.redundancy import omissions, thinning, without
from cspuz.workbench.shrinking import shrinking
from urlcodecs.puzzle import Puzzle

DEFAULT_LIMIT = 30

# In seconds, and in checks of the draft itself, so that a large board gets longer.
_PATIENCE = (1.0, 20)
_STAGE_BUDGET = (5.0, 300)


@placing_slips
def diagnose(
    source: Source,
    *,
    rules: Rules = None,
    genre: str | None = None,
    limit: int | None = DEFAULT_LIMIT,
    on_verdict: Callable[[Verdict], object] | None = None,
    on_fix: Callable[[Fix], object] | None = None,
    backend: str = "auto",
    timeout: float | None = None,
    lenient: bool = False,
) -> DiagnoseResult:
    """The verdict, with up to `limit` changes that give one answer or, if it has one, the needless clues.

    With a limit, unlikely and slow changes are left untried; with None, every single change is tried.
    `on_verdict` and `on_fix` get the verdict, and each of `fixes`, `solvable` and `redundant`, once checked.
    """
    if limit is not None and limit < 1:
        raise InputError(f"the limit on fixes must be at least 1, not {limit}")
    bench, loaded = open_workbench(source, backend, timeout, lenient, rules, genre)
    examination = _Examination(bench, loaded.puzzle, limit, on_fix)
    try:
        examination.run(on_verdict)
        complete = True
    except OutOfTime:
        complete = False
    marked = loaded.marks and any(loaded.marks.values())
    warnings = (
        ("the marks in the input were not used: a diagnosis is about the clues alone",) if marked else ()
    )
    return DiagnoseResult(
        **examination.found, complete=complete, marks_used=False, **result_fields(loaded, warnings)
    )


class _Examination:
    """Keeps the fields of the result up to date, since time may run out at any moment."""

    def __init__(
        self, bench: Workbench, puzzle: Puzzle, limit: int | None, on_fix: Callable[[Fix], object] | None
    ) -> None:
        self.bench, self.puzzle, self.limit, self.on_fix = bench, puzzle, limit, on_fix
        self.found: dict[str, Any] = {"verdict": "unknown", "answers": (), "fixes": ()}
        self._tried = {puzzle}
        self._budget = inf

    def run(self, on_verdict: Callable[[Verdict], object] | None) -> None:
        bench, started = self.bench, time.process_time()
        stream = bench.run(lambda: bench.search(self.puzzle).answers())
        answers = bench.run(lambda: list(islice(stream, 2)))
        self.found |= {"verdict": ("none", "unique", "multiple")[len(answers)], "answers": tuple(answers)}
        spent = time.process_time() - started
        if on_verdict:
            on_verdict(self.found["verdict"])
        if self.limit is not None:
            bench.patience, self._budget = (
                least + checks * spent for least, checks in (_PATIENCE, _STAGE_BUDGET)
            )
        if len(answers) == 1:
            self._find_redundant(answers[0])
        elif answers:
            self._find_fixes(self._survey(answers, stream))
        else:
            self._find_fixes(Candidates(bench, self.puzzle, [], []))

    def _survey(self, answers: list[Answer], more: Iterator[Answer]) -> Candidates:
        bench, puzzle = self.bench, self.puzzle
        varied = bench.run(lambda: list(bench.search(puzzle).narrowing()))
        forced = reduce(shared, varied)
        cells = bench.open_cells(puzzle, varied[0], forced)
        areas = sorted(tuple(sorted(area)) for area in groups(cells, puzzle.board.neighbors))
        self.found |= {"forced": forced, "areas": tuple(areas)}
        sample = varied[:SAMPLE]
        if len(sample) < SAMPLE:
            others = answers + bench.run(lambda: list(islice(more, SAMPLE)))
            sample += [answer for answer in others if answer not in sample]
        return Candidates(bench, puzzle, sample[:SAMPLE], cells)

    def _find_redundant(self, answer: Answer) -> None:
        bench, puzzle = self.bench, self.puzzle
        whole = bench.written(puzzle)
        self.found["minimal_url"] = whole and whole.url
        for omission in omissions(bench.genre, puzzle):
            if written := without(bench, puzzle, answer, omission):
                if "redundant" not in self.found:
                    self.found["minimal_url"] = written.url
                self._report("redundant", omission, written.url)
        if "redundant" in self.found:
            for written in thinning(bench, puzzle, answer, lambda thinner: omissions(bench.genre, thinner)):
                self.found["minimal_url"] = written.url
        self.found["exhaustive"] = not bench.given_up

    def _find_fixes(self, candidates: Candidates) -> None:
        if not candidates.answers:
            self.found["conflict"] = tuple(clues_of(self.bench.genre, self.puzzle))
        finished = self._try(candidates, candidates.likely())
        if not candidates.answers:
            self._find_conflict(candidates.culprits)
        if self.limit is None or not self.found["fixes"]:
            finished &= self._try(candidates, candidates.long_shots())
            self.found["exhaustive"] = finished and not self.bench.given_up
        if not self.found["fixes"]:
            self._budget *= 4
            self.limit = 1
            self._try(candidates, fix_sets(self.bench, self.puzzle, candidates.answers))

    def _try(self, candidates: Candidates, changes: Iterator[Change | None]) -> bool:
        """Check changes. False if the limit or the budget stopped that."""
        bench, end = self.bench, time.process_time() + self._budget
        for change in changes:
            bench.deadline.check()
            if change:
                self._weigh(candidates, change)
            if len(self.found["fixes"]) == self.limit or time.process_time() > end:
                return False
        return True

    def _weigh(self, candidates: Candidates, change: Change) -> None:
        bench, changed = self.bench, change.applied(self.puzzle)
        if not bench.admits(changed) or changed in self._tried or candidates.is_hopeless(changed):
            return
        self._tried.add(changed)
        count = len(bench.answers(changed, 2) or ())
        wants_solvable = not candidates.answers and len(self.found.get("solvable", ())) != self.limit
        # Writing comes last, since few changes get this far. Two changes may be written alike.
        written = bench.written(changed) if count == 1 or (count and wants_solvable) else None
        if written and (written.puzzle == changed or written.puzzle not in self._tried):
            self._tried.add(written.puzzle)
            self._report("fix" if count == 1 else "solvable", change, written.url)

    def _find_conflict(self, culprits: set[Entry]) -> None:
        bench, clues = self.bench, loosenable(self.bench.genre, self.puzzle)
        end, given_up = time.process_time() + self._budget, bench.given_up

        def contradict(kept: list[Entry]) -> bool:
            if time.process_time() > end:
                bench.given_up += 1
                return False
            others = loosening(bench.genre, set(clues).difference(kept))
            return bench.answers(others.applied(self.puzzle), 1) == []

        for conflict in shrinking(clues, contradict, culprits):
            if not conflict:
                # What cannot be loosened has no answer by itself, and nothing can say which part is at fault.
                every = clues_of(bench.genre, self.puzzle)
                self.found["conflict"] = tuple(
                    clue for clue in every if weakest(bench.genre, clue) is not None
                )
                return
            self.found["conflict"] = tuple(conflict)
        self.found["conflict_minimal"] = bench.given_up == given_up

    def _report(self, kind: Kind, change: Change, url: str) -> None:
        fix = Fix(str(change), url, kind, change.removed, change.added)
        field = "fixes" if kind == "fix" else kind
        self.found[field] = (*self.found.get(field, ()), fix)
        if self.on_fix:
            self.on_fix(fix)
