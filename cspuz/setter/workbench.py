"""The questions that the tools ask of many variations of one puzzle, under one time limit."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple, TypeVar

from cspuz.api.inputs import Loaded, Source, read
from cspuz.engine.backends import backend_class
from cspuz.errors import InputError, OutOfTime
from cspuz.genre.answers import Answer
from cspuz.genre.definition import Genre
from cspuz.genre.judging import violations
from cspuz.genre.model import Model
from cspuz.genre.registry import format_named
from cspuz.genre.solving import PuzzleSearch
from cspuz.limits.collector import paused_collector
from cspuz.limits.deadline import Deadline
from urlcodecs import decode, encode_file_url, encode_url
from urlcodecs.geometry import Cell
from urlcodecs.puzzle import Marks, Puzzle

_T = TypeVar("_T")


class Written(NamedTuple):
    url: str
    puzzle: Puzzle
    """As the URL gives it back."""


class Workbench:
    """The limit is enforced only inside each question, so a caller's callback is never interrupted."""

    def __init__(self, genre: Genre, backend: str, deadline: Deadline) -> None:
        self.genre = genre
        self.backend = backend
        self.deadline = deadline
        self.patience: float | None = None
        """The seconds that `attempt` spends on one question."""
        self.given_up = 0
        self.file_urls = False
        """Whether to fall back on a file URL for a puzzle that a plain one cannot hold."""

    def search(self, puzzle: Puzzle) -> PuzzleSearch:
        return PuzzleSearch(Model(self.genre, puzzle), self.backend, self.deadline)

    def run(self, work: Callable[[], _T]) -> _T:
        self.deadline.check()
        with paused_collector, self.deadline:
            return work()

    def attempt(self, work: Callable[[], _T]) -> _T | None:
        """As `run`, but None if this one question takes too long."""
        overall = self.deadline
        self.deadline = Deadline(self.patience, overall)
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
        """None if the puzzle is faulty, or no URL holds all its clues."""
        for url in self._urls(puzzle):
            try:
                as_read = decode(url, find=format_named).puzzle
            except InputError:
                continue
            if all(
                len(as_read[name]) == len(puzzle[name])
                and (not layer.place.keeps_positions or as_read[name].keys() == puzzle[name].keys())
                for layer in self.genre.clues
                for name in [layer.name]
            ):
                return Written(url, as_read)
        return None

    def _urls(self, puzzle: Puzzle) -> Iterator[str]:
        try:
            yield encode_url(puzzle, self.genre.format)
        except InputError:
            if self.file_urls:
                try:
                    yield encode_file_url(puzzle, None, self.genre.format)
                except InputError:
                    return

    def open_cells(self, puzzle: Puzzle, answer: Marks, forced: Marks) -> list[Cell]:
        """The cells at the positions that `forced` leaves undecided."""
        return sorted({
            cell
            for layer in self.genre.answer
            for position in answer[layer.name].keys() - forced[layer.name].keys()
            for cell in layer.place.cells(puzzle.board, position)
        })  # fmt: skip


def open_workbench(
    source: Source, backend: str, timeout: float | None, lenient: bool
) -> tuple[Workbench, Loaded]:
    backend_class(backend)
    deadline, loaded = Deadline(timeout), read(source, lenient=lenient)
    if loaded.model:
        raise InputError("rules added to a model cannot follow its clues as they change: pass the puzzle")
    bench = Workbench(loaded.genre, backend, deadline)
    bench.file_urls = bench.written(loaded.puzzle) is None
    return bench, loaded
