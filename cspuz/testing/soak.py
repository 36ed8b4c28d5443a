"""Comparing a genre's model with its checker, which shows missed answers, and so a false "unique"."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from random import Random

from cspuz.api.rows import from_rows, to_rows
from cspuz.clauses import Thresholds
from cspuz.engine.backends import backend_class, has_cp_sat
from cspuz.errors import InputError, OutOfTime
from cspuz.genre.answers import Answer, ViewedAnswer
from cspuz.genre.definition import Genre
from cspuz.genre.judging import as_meant, completed
from cspuz.genre.model import Model
from cspuz.genre.solving import PuzzleSearch
from cspuz.genre.symmetry import turned_answer, turned_puzzle, turns
from cspuz.limits.deadline import Deadline
from cspuz.testing.boards import (
    as_read,
    finder,
)
from cspuz.testing.brute_force import Window, accepts, brute_force
from cspuz.testing.comparing import Disagreement, check_loosening, compare
from cspuz.testing.glancing import glance
from cspuz.testing.stream import BoardStream, answers_of, seconds_a_question
from urlcodecs import decode, encode_file, encode_url
from urlcodecs.puzzle import Marks, Puzzle

_FILLINGS, _MANY_FILLINGS = 256, 4096
_LISTED_ANSWERS = 12
_SIFTED_ANSWERS = 24
_MAX_FAULTS = 5


@dataclass(frozen=True)
class SoakReport:
    counts: Counter[str]
    """How many boards were drawn, were solvable, and took each comparison."""
    faults: list[str]
    """Each with the URL that shows it."""


def soak(
    genre: Genre,
    boards: int,
    seed: int = 0,
    *,
    build: Callable[[Random], tuple[Puzzle, Marks]] | None = None,
    glances: int = 0,
) -> SoakReport:
    """Examine that many boards, or stop after a few faults. It changes the engine's tuning while it runs.

    Where random clues seldom have an answer, give `build`: it returns a puzzle and the marks of one answer.
    After each board, up to `glances` more get just the cheapest comparison.
    """
    if has_cp_sat():
        backend_class("cpsat")
    run = _Soak(genre, Random(f"{genre.id} {seed}"), build)
    while run.report.counts["boards"] < boards and len(run.report.faults) < _MAX_FAULTS:
        run.examine_next()
        run.glance_at(glances)
    return run.report


class _Soak:
    def __init__(
        self, genre: Genre, random: Random, build: Callable[[Random], tuple[Puzzle, Marks]] | None
    ) -> None:
        self.genre = genre
        self.plain = genre.with_fewest_shortcuts
        self.wider = _without_new_rules(genre)
        self.boards = BoardStream(genre, random, build)
        self.random = random
        self.report = SoakReport(Counter(), [])

    def examine_next(self) -> None:
        puzzle, planted = self.boards.draw()
        self.report.counts["boards"] += 1
        self._attempt(puzzle, partial(self._examine, puzzle, planted))

    def glance_at(self, count: int) -> None:
        for puzzle, near in self.boards.near(count):
            if len(self.report.faults) >= _MAX_FAULTS:
                break
            self.report.counts["glances"] += 1
            self._attempt(puzzle, partial(glance, self.boards, puzzle, near, self.report.counts))

    def _attempt(self, puzzle: Puzzle, comparison: Callable[[], None]) -> None:
        try:
            comparison()
        except Exception as fault:
            if isinstance(fault, OutOfTime) and self.genre.standard:
                self.report.counts["out of time"] += 1
                return
            # With no other board at hand it gets the example, whose shape a variant may refuse.
            if isinstance(fault, InputError) and self.genre.standard and puzzle is self.boards.example:
                self.report.counts["refused"] += 1
                return
            reason = "out of time" if isinstance(fault, OutOfTime) else repr(fault)
            self.report.faults.append(f"{encode_url(puzzle, self.genre.format)}: {reason}")

    def _examine(self, puzzle: Puzzle, planted: Answer | None) -> None:
        genre, random, counts = self.genre, self.random, self.report.counts
        answers = answers_of(genre, puzzle, limit=_LISTED_ANSWERS)
        holds = planted and accepts(genre, puzzle, planted)
        if planted and holds:
            counts["planted"] += 1
            compare("planting", [planted], answers_of(genre, puzzle, planted))
        keep_planted = planted and (not answers or (holds and random.random() < 0.5))
        base = planted if keep_planted or not answers else random.choice(answers)
        fillings = _MANY_FILLINGS if random.random() < 0.04 else _FILLINGS
        window = brute_force(genre, puzzle, base, fillings, random)
        known = [*answers, *(window.answers if window else ())]
        counts["solvable"] += bool(known)
        if not (known or self.boards.solved or genre.standard):
            raise Disagreement(
                "the model misses the answer of the example, from which other boards are drawn"
            )
        if window:
            counts["by brute force in part" if window.rest else "by brute force in full"] += 1
            compare("brute force", window.answers, answers_of(genre, puzzle, window.rest))
        if self.wider:
            self._sift(puzzle, self.wider)
        # From here on, one set of answers is the yardstick: all of them, or a patch's.
        in_patch = len(answers) == _LISTED_ANSWERS or random.random() < 0.3
        marks, expected = window if window and in_patch else Window({}, answers)
        if len(expected) > _LISTED_ANSWERS:
            marks = random.choice(expected)
            expected = [Answer(marks)]
        with random_tuning(random) as settings:
            compare(f"the usual tuning, not {settings},", expected, answers_of(genre, puzzle, marks))
        if self.plain is not genre and random.random() < 0.5:
            counts["without shortcuts"] += 1
            compare("the model with its shortcuts", expected, answers_of(self.plain, puzzle, marks))
        if counts["boards"] % 10 == 1 and has_cp_sat():
            counts["on CP-SAT"] += 1
            compare("PySAT, not CP-SAT,", expected, answers_of(genre, puzzle, marks, backend="cpsat"))
        self._compare_turned(puzzle, marks, expected)
        if known:
            answer = random.choice(known)
            check_loosening(genre, puzzle, answer, random)
            self._check_tidying(puzzle, answer)
            self._check_bounds(puzzle, answer)
            self._check_files(puzzle, answer)
            self.boards.keep(puzzle, answer)

    def _sift(self, puzzle: Puzzle, wider: Genre) -> None:
        """Of the answers without the new rules, the model keeps just those that the checker accepts."""
        with Deadline(2 * seconds_a_question(self.genre)) as deadline:
            # One search for all, since what a lazy rule learns from one answer must hold for the next.
            search = PuzzleSearch(Model(self.genre, puzzle), "pysat", deadline)
            for answer in answers_of(wider, puzzle, limit=_SIFTED_ANSWERS):
                right = accepts(self.genre, puzzle, answer)
                self.report.counts["sifted in" if right else "sifted out"] += 1
                compare("the checker", [answer] * right, filter(None, [search.find(answer)]))

    def _compare_turned(self, puzzle: Puzzle, marks: Marks, expected: list[Answer]) -> None:
        if not (possible := turns(self.genre, puzzle)):
            return
        genre, turn = self.genre, self.random.choice(possible)
        if turned := as_read(genre, turned_puzzle(turn, genre, puzzle)):
            self.report.counts["turned"] += 1
            found = answers_of(genre, turned, turned_answer(turn, genre, puzzle, marks))
            compare(
                f"the board before {turn}", [turned_answer(turn, genre, puzzle, a) for a in expected], found
            )

    def _check_tidying(self, puzzle: Puzzle, answer: Answer) -> None:
        drawn = {
            layer.name: {at: value for at, value in answer[layer.name].items() if value != layer.blank}
            for layer in self.genre.answer
        }
        compare("the solver, before tidying,", [answer], [as_meant(self.genre, puzzle, drawn)])

    def _check_bounds(self, puzzle: Puzzle, answer: Answer) -> None:
        """Variants that reinterpret a number try no count above its `most`."""
        viewed = ViewedAnswer(answer, self.genre.bound(puzzle), self.genre.own_views)
        for count in [rule.count for rule in self.genre.rules_under(puzzle.flags) if rule.count]:
            for position, clue in puzzle[count.layer].items():
                found = count.number(clue) is not None and count.measure(puzzle, viewed, position)
                if found and found > count.most(puzzle, position):
                    raise Disagreement(f"the count at {position} is above its bound")

    def _check_files(self, puzzle: Puzzle, answer: Answer) -> None:
        genre = self.genre
        if from_rows(genre, puzzle, to_rows(genre, puzzle, answer)) != answer:
            raise Disagreement("an answer changes on its way through JSON")
        try:
            text = encode_file(puzzle, answer, genre.format)
        except InputError:
            return
        self.report.counts["through pzprv3"] += 1
        document = decode(text, find=finder(genre))
        reread = completed(genre, document.puzzle, document.marks or {})
        if any(reread[name] != answer[name] for name in answer) or not accepts(
            genre, document.puzzle, reread
        ):
            raise Disagreement(f"an answer changes on its way through this file: {text!r}")


def _without_new_rules(genre: Genre) -> Genre | None:
    old = genre.standard.all_rules if genre.standard else genre.all_rules
    new = [rule.name for rule in genre.all_rules if rule not in old and not rule.essential]
    with suppress(InputError):
        return genre.without(*new) if new else None
    return None


@contextmanager
def random_tuning(random: Random) -> Iterator[dict[str, int]]:
    """Bring the thresholds down, so that tiny boards reach the encodings meant for large ones."""
    seed, usual, settings = random.random(), [], {}
    for owner in Thresholds.declared:
        for name, value in list(vars(owner).items()):
            # Each draws for itself, so that a run does not depend on which other genres are loaded.
            if type(value) is int and name[0] != "_" and (own := Random(f"{seed} {name}")).random() < 0.5:
                usual.append((owner, name, value))
                settings[name] = own.choice((0, 0, 1, 3))
                setattr(owner, name, settings[name])
    try:
        yield settings
    finally:
        for owner, name, value in usual:
            setattr(owner, name, value)
