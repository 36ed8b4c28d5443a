"""The questions that the tools ask of many variations of one puzzle, under one time limit."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from itertools import islice
from math import inf
from typing import TypeVar

from cspuz.api.inputs import Loaded, Source, read
from cspuz.api.named_rules import Rules
from cspuz.engine.backends import backend_class
from cspuz.errors import InputError, OutOfTime
from cspuz.genre.admission import is_admissible
from cspuz.genre.answers import Answer
from cspuz.genre.definition import Genre
from cspuz.genre.judging import violations
from cspuz.genre.model import Model
from cspuz.genre.solving import PuzzleSearch
from cspuz.limits.collector import paused_collector
from cspuz.limits.deadline import Allowance, Deadline
from cspuz.workbench.writing import Writer, Written
from urlcodecs import decode
from urlcodecs.geometry import Cell
from urlcodecs.puzzle import Marks, Puzzle

_T = TypeVar("_T")


class Workbench:
    """The limit is enforced only inside each question, so a caller's callback is never interrupted."""

    def __init__(self, genre: Genre, backend: str, deadline: Deadline, draft: Puzzle | None = None) -> None:
        self.genre = genre
        self.backend = backend
        self.deadline = deadline
        self.patience: float | None = None
        """The seconds that `attempt` spends on one question."""
        self.steps = inf
        """Its limit on steps of search."""
        self.asked = self.given_up = 0
        self._draft = draft

    @cached_property
    def _writer(self) -> Writer:
        return Writer(self.genre, self._draft)

    def search(self, puzzle: Puzzle) -> PuzzleSearch:
        return PuzzleSearch(Model(self.genre, puzzle), self.backend, self.deadline)

    def run(self, work: Callable[[], _T]) -> _T:
        self.deadline.check()
        with paused_collector, self.deadline:
            return work()

    def attempt(self, work: Callable[[], _T]) -> _T | None:
        """As `run`, but None if this one question takes too long."""
        overall = self.deadline
        self.deadline = Allowance(self.steps, self.patience, overall)
        self.asked += 1
        try:
            return self.run(work)
        except OutOfTime:
            overall.check()
            self.given_up += 1
            return None
        finally:
            self.deadline = overall

    def answers(self, puzzle: Puzzle, limit: int) -> list[Answer] | None:
        """Up to `limit` answers; None if that takes too long, or a change has made the puzzle faulty."""
        try:
            return self.attempt(lambda: list(islice(self.search(puzzle).answers(), limit)))
        except InputError:
            return None

    def accepts(self, puzzle: Puzzle, answer: Answer) -> bool:
        self.deadline.check()
        try:
            return next(violations(self.genre, puzzle, answer), None) is None
        except InputError:
            return False

    def has_only(self, puzzle: Puzzle, answer: Answer) -> bool:
        """Whether this is known to be the puzzle's one answer."""
        return self.accepts(puzzle, answer) and self.answers(puzzle, 2) == [answer]

    def written(self, puzzle: Puzzle) -> Written | None:
        """None unless a setter could enter the puzzle and save it."""
        return self._writer.written(puzzle)

    def admits(self, puzzle: Puzzle) -> bool:
        """Whether the genre can have it. Checkers expect no other puzzle."""
        return is_admissible(self.genre, puzzle)

    def open_cells(self, puzzle: Puzzle, answer: Marks, forced: Marks) -> list[Cell]:
        """The cells at the positions that `forced` leaves undecided."""
        return sorted({
            cell
            for layer in self.genre.answer
            for position in answer[layer.name].keys() - forced[layer.name].keys()
            for cell in layer.place.cells(puzzle.board, position)
        })  # fmt: skip


def open_workbench(
    source: Source,
    backend: str,
    timeout: float | None,
    lenient: bool,
    rules: Rules = None,
    genre: str | None = None,
) -> tuple[Workbench, Loaded]:
    backend_class(backend)
    deadline, loaded = Deadline(timeout), read(source, lenient=lenient, rules=rules, genre=genre)
    if loaded.model:
        raise InputError("rules added to a model cannot follow its clues as they change: pass the puzzle")
    return Workbench(
        for_tools(loaded.genre, loaded.puzzle, deadline), backend, deadline, loaded.puzzle
    ), loaded


def for_tools(genre: Genre, puzzle: Puzzle, deadline: Deadline) -> Genre:
    """The genre, declaring no more about its clues than holds under a setter's own rules."""
    if not genre.variant_rules:
        return genre
    from cspuz.variants.clue_reading import cautious

    # The example has clues of the kinds that a draft may have yet to get.
    find = dict.fromkeys(genre.format.aliases, genre.format).get
    examples = [decode(genre.example, find=find).puzzle] if genre.example else []
    try:
        with deadline:
            return cautious(genre, puzzle, examples)
    except OutOfTime:
        return genre  # No tool gets to use it.
