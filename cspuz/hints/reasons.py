"""Which clues and marks force a mark, found by solving the puzzle with its other clues loosened."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from functools import lru_cache, partial

from cspuz.errors import OutOfTime
from cspuz.genre.model import Model
from cspuz.genre.solving import PuzzleSearch
from cspuz.limits.deadline import Deadline
from cspuz.setter.changes import layout_of, loosenable, loosening
from cspuz.setter.entries import Entry
from cspuz.setter.shrinking import shrunk
from cspuz.setter.workbench import Workbench
from urlcodecs.puzzle import Puzzle

FEW_CLUES = 4
_CACHED_CELLS = 20_000
_TRIES = 60
"""The questions spent on shortening one list of reasons."""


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


def _by_distance(entries: Collection[Entry], target: Entry) -> list[Entry]:
    centre = target.centre
    return sorted(entries, key=lambda one: one.place.remoteness(one._board, one.position, centre))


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

    def first_forced(
        self, clues: Collection[Entry], marks: Collection[Entry], targets: Sequence[Entry], rounds: int
    ) -> Entry | None:
        """The first of the targets that these clues and marks force."""
        search = self.bench.run(lambda: self.search(frozenset(clues)))
        literal = partial(literal_of, search.model)
        assumed = [literal(mark) for mark in marks]
        goals = {target: literal(target) for target in targets}
        while goals:
            target = next(iter(goals))
            search.search.deadline = _Effort(rounds, self.bench.deadline)
            try:
                true = self.bench.run(partial(search.search.solve, [*assumed, -goals.pop(target)]))
            except OutOfTime:
                self.bench.deadline.check()
                continue
            if true is None:
                return target
            goals = {other: goal for other, goal in goals.items() if goal in true}
        return None

    def force(self, clues: Collection[Entry], marks: Collection[Entry], target: Entry, rounds: int) -> bool:
        return self.first_forced(clues, marks, [target], rounds) is not None

    def is_plain(self, target: Entry, rounds: int) -> bool:
        """Whether the few nearest clues force the target by themselves."""
        return self.force(_by_distance(self.clues, target)[:FEW_CLUES], (), target, rounds)

    def clues_for(
        self, marks: Collection[Entry], targets: Sequence[Entry], rounds: int
    ) -> tuple[Entry, list[Entry]]:
        """A target, and a few clues near it that force it with these marks. All the clues must force each."""
        nearest = {target: _by_distance(self.clues, target) for target in targets}
        target, count = targets[0], 0
        while count < len(self.clues):
            if found := next((t for t in targets if self.force(nearest[t][:count], marks, t, rounds)), None):
                target = found
                break
            count += count // 2 + 1
        enough = nearest[target][:count]
        return target, shrunk(enough, lambda clues: self.force(clues, marks, target, rounds), tries=_TRIES)

    def marks_for(
        self, clues: Collection[Entry], marks: Sequence[Entry], target: Entry, rounds: int
    ) -> list[Entry]:
        """A few of the marks that force the target with these clues, which all of them must do."""
        nearest = _by_distance(marks, target)
        return shrunk(nearest, lambda fewer: self.force(clues, fewer, target, rounds), tries=_TRIES)
