"""The course of a diagnosis: the verdict, and then the fixes, the conflict or the needless clues."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator
from functools import reduce
from itertools import chain, islice
from math import inf
from random import Random
from typing import Any

from cspuz.api.results import Verdict
from cspuz.checking.groups import groups
from cspuz.genre.answers import Answer
from cspuz.genre.solving import shared
from cspuz.setter.design import Design, own_turns
from cspuz.setter.diagnosis import Fix, Kind
from cspuz.setter.fix_sets import FixSets, draft_reviser
from cspuz.setter.fixes import SAMPLE, Candidates
from cspuz.setter.probing import Probe
from cspuz.setter.ranking import Offer, by_difficulty, disturbance, in_order
from cspuz.workbench.bench import Workbench
from cspuz.workbench.changes import Change, loosenable, loosening, weakest
from cspuz.workbench.entries import Entry, clues_of
from cspuz.workbench.redundancy import omissions, thinning, without
from cspuz.workbench.shrinking import shrinking
from urlcodecs.puzzle import Puzzle

# In seconds, and in checks of the draft itself, so that a large board gets longer.
_PATIENCE = (1.0, 20)
_TURN = (0.7, 10)
"""What one kind of search gets before another has its turn."""
_STAGE_BUDGET = (3.0, 100)
_SETS_COMPARED = 3

Changes = Iterator[Change | None]


class Examination:
    """Keeps the fields of the result up to date, since time may run out at any moment."""

    def __init__(
        self,
        bench: Workbench,
        puzzle: Puzzle,
        design: Design,
        target: Answer | None,
        drafts: list[Puzzle],
        limit: int | None,
        on_fix: Callable[[Fix], object] | None,
    ) -> None:
        """`drafts` are others that may have the target for an answer, and so show a way to it."""
        self.bench, self.puzzle, self.design, self.target = bench, puzzle, design, target
        self.limit, self.on_fix = limit, on_fix
        self.found: dict[str, Any] = {"verdict": "unknown", "answers": (), "fixes": ()}
        self._candidates = Candidates(bench, puzzle, [], [], target)
        self._sets = FixSets(bench, design, puzzle, target)
        self._sets.solvable += drafts
        self._own_turns = own_turns(bench.genre, puzzle) if puzzle.clues else []
        self._offers: list[Offer] = []
        self._tried = {puzzle}
        self._turn = self._budget = inf

    def run(self, on_verdict: Callable[[Verdict], object] | None) -> None:
        bench, started = self.bench, time.process_time()
        stream = bench.run(lambda: bench.search(self.puzzle).answers())
        answers = bench.run(lambda: list(islice(stream, 2)))
        self.found |= {"verdict": ("none", "unique", "multiple")[len(answers)], "answers": tuple(answers)}
        spent = time.process_time() - started
        if len(answers) == 1:
            lacks = {
                "symmetry": not self.design.holds(self.puzzle),
                "answer": self.target not in (None, *answers),
            }
            self.found["unmet"] = tuple(name for name, is_lacking in lacks.items() if is_lacking)
        if on_verdict:
            on_verdict(self.found["verdict"])
        if self.limit is not None:
            bench.patience, self._turn, self._budget = (
                least + checks * spent for least, checks in (_PATIENCE, _TURN, _STAGE_BUDGET)
            )
        if len(answers) == 1 and not self.found["unmet"]:
            self._find_redundant(answers[0])
            return
        if len(answers) == 2:
            self._survey(answers, stream)
        elif answers and self.target in (None, *answers):
            self._candidates.answers = answers
        elif not answers:
            self.found["conflict"] = tuple(clues_of(bench.genre, self.puzzle))
        self._find_fixes()
        if not answers:
            self._find_conflict(self._candidates.culprits)
        self._rank()

    def _survey(self, answers: list[Answer], more: Iterator[Answer]) -> None:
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
        if self.target is None or bench.accepts(puzzle, self.target):
            self._candidates.answers, self._candidates.open_cells = sample[:SAMPLE], cells

    def _find_redundant(self, answer: Answer) -> None:
        bench, puzzle, design = self.bench, self.puzzle, self.design

        def choices(one: Puzzle) -> Iterator[Change]:
            return filter(None, (design.keeping(one, omission) for omission in omissions(bench.genre, one)))

        whole = bench.written(puzzle)
        self.found["minimal_url"] = whole and whole.url
        for omission in dict.fromkeys(choices(puzzle)):
            if written := without(bench, puzzle, answer, omission):
                if "redundant" not in self.found:
                    self.found["minimal_url"] = written.url
                self._report(_fix("redundant", omission, written.url))
        if "redundant" in self.found:
            for written in thinning(bench, puzzle, answer, choices):
                self.found["minimal_url"] = written.url
        self.found["exhaustive"] = not bench.given_up

    def _find_fixes(self) -> None:
        """From the changes that disturb least to the others, since the limit may end the search."""
        candidates, design = self._candidates, self.design
        if design.kept is not None:
            singles = candidates.in_place()
        else:
            self._keep_symmetry()
            singles = candidates.likely()
        sets, end = iter(self._sets), time.process_time() + 3 * self._budget
        finished = self._try(singles, self._turn)
        if not (finished or self._offers):
            self._try_sets(sets, 2 * self._turn)
        finished = finished or self._try(singles, self._budget if self._has_one_change() else self._turn)
        if self.limit is None or not self._offers:
            singles, has_sets, finished = chain(singles, candidates.long_shots()), True, False
            while not (finished and not has_sets) and time.process_time() < end:
                finished = finished or self._try(singles, self._turn)
                has_sets = has_sets and not self._offers and not self._try_sets(sets, 2 * self._turn)
                if self._offers:
                    break
            self.found["exhaustive"] = finished and not self.bench.given_up

    def _has_one_change(self) -> bool:
        return any(offer.fix.changes == 1 for offer in self._offers)

    def _keep_symmetry(self) -> None:
        """The fixes that have the symmetry asked for, or else the draft's own."""
        bench, puzzle, design = self.bench, self.puzzle, self.design
        if not design.is_symmetric:
            design = Design(bench.genre, puzzle.board, self._own_turns)
        if not design.is_symmetric:
            return
        seconds = min(self._turn, self._budget)
        self._try(self._candidates.in_place(), seconds)
        self._try(self._candidates.in_orbits(draft_reviser(bench, design, puzzle, Random(0))), seconds)
        if not self._offers and design is not self.design:
            self._try_sets(iter(FixSets(bench, design, puzzle, self.target, attempts=3)), 2 * seconds)

    def _try(self, changes: Changes, seconds: float) -> bool:
        """Checks changes. False if the limit or the time stopped that."""
        end = time.process_time() + seconds
        while len(self._offers) != self.limit and time.process_time() < end:
            self.bench.deadline.check()
            if (change := next(changes, False)) is False:
                return True
            if isinstance(change, Change):
                self._weigh(change)
        return False

    def _try_sets(self, sets: Changes, seconds: float) -> bool:
        """Offers the smallest of a few. True if there are no more."""
        end, found, is_over = time.process_time() + seconds, list[Change](), True
        try:
            for change in sets:
                self.bench.deadline.check()
                found += [change] if change else []
                if len(found) == _SETS_COMPARED or time.process_time() > end:
                    is_over = False
                    break
                if change:
                    # The larger the set, the more it is worth looking for another.
                    more = min(self._turn * str(change).count(";") / 8, self.bench.deadline.remaining() / 3)
                    end = min(end, time.process_time() + more)
        finally:
            if found and self.bench.deadline.remaining() > 0:
                self._weigh(min(found, key=lambda change: str(change).count(";")))
        return is_over

    def _weigh(self, change: Change) -> None:
        bench, changed = self.bench, change.applied(self.puzzle)
        if not bench.admits(changed) or changed in self._tried or not self.design.holds(changed):
            return
        self._tried.add(changed)
        if self._candidates.is_hopeless(changed) or (self.target and not bench.accepts(changed, self.target)):
            return
        answers = bench.answers(changed, 2) or []
        wants_solvable = self.found["verdict"] == "none" and len(self.found.get("solvable", ())) != self.limit
        # Writing comes last, since few changes get this far. Two changes may be written alike.
        written = bench.written(changed) if len(answers) == 1 or (answers and wants_solvable) else None
        if not written or (written.puzzle != changed and written.puzzle in self._tried):
            return
        self._tried.add(written.puzzle)
        fix = _fix("fix" if len(answers) == 1 else "solvable", change, written.url)
        if len(answers) > 1:
            self._sets.solvable.append(changed)
        elif self.target in (None, *answers):
            cost = disturbance(bench, self._own_turns, fix, written.puzzle)
            self._offers.append(Offer(fix, written.puzzle, answers[0], cost))
        else:
            return
        self._report(fix)

    def _rank(self) -> None:
        """A draft with no answer is taken to be as hard as it is without the clue most likely at fault."""
        bench, offers, draft, forced = self.bench, self._offers, self.puzzle, self.found.get("forced")
        least = min((offer.disturbance for offer in offers), default=None)
        if sum(offer.disturbance == least for offer in offers) < 2:
            return
        if forced is None:
            draft = loosening(bench.genre, self.found["fixes"][0].removed).applied(draft)
            forced = (found := Probe(bench, draft).forced(inf)) and found.marks
        if forced is not None:
            self.found["fixes"] = by_difficulty(bench, offers, draft, forced)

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

    def _report(self, fix: Fix) -> None:
        if fix.kind == "fix":
            self.found["fixes"] = in_order(self._offers)
        else:
            self.found[fix.kind] = (*self.found.get(fix.kind, ()), fix)
        if self.on_fix:
            self.on_fix(fix)


def _fix(kind: Kind, change: Change, url: str) -> Fix:
    return Fix(str(change), url, kind, change.removed, change.added)
