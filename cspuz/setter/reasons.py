"""Which clues and marks force a mark, found by solving the puzzle with its other clues loosened."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from functools import lru_cache

from cspuz.engine.deadline import Deadline
from cspuz.errors import OutOfTime
from cspuz.genre.solving import PuzzleSearch
from cspuz.setter.changes import layout_of, loosenable, loosening
from cspuz.setter.entries import Entry, as_marks
from cspuz.setter.places import distance
from cspuz.setter.shrinking import shrunk
from cspuz.setter.workbench import Workbench
from urlcodecs.puzzle import Puzzle

_CACHED_CELLS = 20_000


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


def _by_distance(entries: Collection[Entry], target: Entry) -> list[Entry]:
    centre = target.centre
    return sorted(entries, key=lambda one: distance(one.centre, centre))


class Reasons:
    """A question that takes too many rounds counts as "not forced", which only ever adds reasons."""

    def __init__(self, bench: Workbench, puzzle: Puzzle) -> None:
        self.bench, self.puzzle = bench, puzzle
        self.clues = loosenable(bench.genre, puzzle)
        self.layout = layout_of(bench.genre, puzzle)
        self.search = lru_cache(max(_CACHED_CELLS // len(puzzle.board.cells), 2))(self._search)

    def _search(self, kept: frozenset[Entry]) -> PuzzleSearch:
        others = loosening(self.bench.genre, [clue for clue in self.clues if clue not in kept])
        return self.bench.search(others.applied(self.puzzle))

    def force(self, clues: Collection[Entry], marks: Collection[Entry], target: Entry, rounds: int) -> bool:
        def refuted() -> bool:
            search = self.search(frozenset(clues))
            (goal,) = search.model._marks_as_literals(as_marks([target]))
            search.search.deadline = _Effort(rounds, self.bench.deadline)
            return search.search.solve([*search.model._marks_as_literals(as_marks(marks)), -goal]) is None

        try:
            return self.bench.run(refuted)
        except OutOfTime:
            self.bench.deadline.check()
            return False

    def clues_for(self, marks: Collection[Entry], target: Entry, rounds: int) -> list[Entry]:
        """A few clues near the target that force it with these marks, which all the clues must do."""
        nearest = _by_distance(self.clues, target)
        count = 0
        while count < len(nearest) and not self.force(nearest[:count], marks, target, rounds):
            count = count * 2 or 1
        return shrunk(nearest[:count], lambda clues: self.force(clues, marks, target, rounds))

    def marks_for(
        self, clues: Collection[Entry], marks: Sequence[Entry], target: Entry, rounds: int
    ) -> list[Entry]:
        """A few of the marks that force the target with these clues, which all of them must do."""
        return shrunk(_by_distance(marks, target), lambda fewer: self.force(clues, fewer, target, rounds))
