"""Which clues and marks force a mark, found by solving the puzzle with its other clues loosened."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from functools import lru_cache, partial

from cspuz.errors import OutOfTime
from cspuz.genre.model import Model
from cspuz.genre.solving import PuzzleSearch
from cspuz.hints.moves import Move
from cspuz.limits.deadline import Deadline
from cspuz.workbench.bench import Workbench
from cspuz.workbench.changes import loosenable, loosening
from cspuz.workbench.entries import Entry
from cspuz.workbench.shrinking import shrunk
from urlcodecs.puzzle import Puzzle

_CACHED_CELLS = 20_000
_ROUNDS = 15
# The questions spent on shortening one list of reasons. Each about clues needs a model of its own.
_CLUE_TRIES = 14
_MARK_TRIES = 80


class _Effort(Deadline):
    """A limit on the rounds of one search, which unlike seconds is the same on every machine."""

    def __init__(self, rounds: int, within: Deadline) -> None:
        super().__init__(None, within)
        self._rounds = rounds

    def check(self) -> None:
        self._rounds -= 1
        if self._rounds < 0:
            raise OutOfTime
        super().check()


def literal_of(model: Model, mark: Entry) -> int:
    return model._layers[mark.layer].literal_for(mark.position, mark.value)


def in_reading_order(entries: Collection[Entry]) -> tuple[Entry, ...]:
    return tuple(sorted(entries, key=lambda one: one.centre))


def _by_distance(entries: Collection[Entry], target: Entry) -> list[Entry]:
    centre = target.centre
    return sorted(entries, key=lambda one: one.place.remoteness(one._board, one.position, centre))


class Reasons:
    """A question that takes too many rounds counts as "not forced", which only ever adds reasons."""

    def __init__(self, bench: Workbench, puzzle: Puzzle) -> None:
        self.bench, self.puzzle = bench, puzzle
        self.clues = loosenable(bench.genre, puzzle)
        self.search = lru_cache(max(_CACHED_CELLS // len(puzzle.board.cells), 2))(self._search)

    def _search(self, kept: frozenset[Entry]) -> PuzzleSearch:
        others = loosening(self.bench.genre, [clue for clue in self.clues if clue not in kept])
        return self.bench.search(others.applied(self.puzzle))

    def of(
        self, move: Move, known: Sequence[Entry], *, refutes: bool = False
    ) -> tuple[tuple[Entry, ...], tuple[Entry, ...]]:
        """The clues and the marks that force the move's marks or, if it `refutes` them, rule them out."""
        clues: Sequence[Entry] | None = move.clues
        using = known if move.using is None else move.using
        if clues is None:
            force = partial(self._force, move.marks, refutes)
            nearest, count = _by_distance(self.clues, move.marks[0]), 0
            while count < len(nearest) and not force(nearest[:count], using):
                count += count + 1
            clues = shrunk(nearest[:count], lambda fewer: force(fewer, using), tries=_CLUE_TRIES)
            # A chain is shown with all the marks that it starts from.
            if not move.cases:
                using = shrunk(_by_distance(using, move.marks[0]), partial(force, clues), tries=_MARK_TRIES)
        return in_reading_order(clues), in_reading_order(using)

    def _force(
        self, targets: Sequence[Entry], refutes: bool, clues: Collection[Entry], marks: Collection[Entry]
    ) -> bool:
        search = self.bench.run(lambda: self.search(frozenset(clues)))
        assumed = [literal_of(search.model, mark) for mark in marks]
        for target in targets:
            literal = literal_of(search.model, target)
            search.search.deadline = _Effort(_ROUNDS, self.bench.deadline)
            try:
                if self.bench.run(partial(search.search.solve, [*assumed, literal if refutes else -literal])):
                    return False
            except OutOfTime:
                self.bench.deadline.check()
                return False
        return True
