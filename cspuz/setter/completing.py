"""`complete`: values for the `?` clues that give a puzzle one answer."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import TYPE_CHECKING, Any

from cspuz.api.calls import result_fields
from cspuz.api.inputs import Source
from cspuz.api.named_rules import Rules
from cspuz.api.results import Result
from cspuz.errors import InternalError, OutOfTime
from cspuz.genre.answers import Answer
from cspuz.setter.completions import by_exhaustion, by_variation
from cspuz.setter.hidden_clues import HiddenClue, hidden_clues
from cspuz.variants.slips import placing_slips
from cspuz.workbench.bench import Workbench, open_workbench
from cspuz.workbench.writing import Written
from urlcodecs.puzzle import Marks, Puzzle

if TYPE_CHECKING:
    from cspuz.drawing import Scene

DEFAULT_TIMEOUT = 60.0
_STEPS_A_CELL = 40
_FEW_CLUES = 6
"""With more, trying every choice of values is seldom the quicker way."""
_LAST_STEPS = 30


@dataclass(frozen=True, kw_only=True)
class CompleteResult(Result):
    completed: str | None = None
    """The URL of the puzzle with a value for each `?`. It has one answer."""
    answer: Marks | None = field(default=None, repr=False)
    complete: bool
    """Whether the question was settled. If so and `completed` is None, no values give one answer."""
    _completed: Puzzle | None = field(default=None, repr=False, compare=False)
    _doubt: str = field(default="out of time", repr=False, compare=False)

    def to_json(self) -> dict[str, Any]:
        return super().to_json() | {"completed": self.completed, "complete": self.complete}

    def summary(self) -> str:
        if self.completed:
            return self.completed
        return "none: no values give one answer" if self.complete else f"unknown: {self._doubt}"

    def to_url(self) -> str:
        return self.completed or ""

    def to_pzprv3(self) -> str:
        return Result.to_pzprv3(self._shown()) if self.completed else ""

    def to_penpa(self) -> str:
        return Result.to_penpa(self._shown()) if self.completed else ""

    def to_grid(self) -> str:
        return Result.to_grid(self._shown()) if self.completed else ""

    def scenes(self) -> list[Scene]:
        return [self._shown()._scene()]

    def _shown(self) -> CompleteResult:
        return replace(self, puzzle=self._completed or self.puzzle)


@placing_slips
def complete(
    source: Source,
    *,
    rules: Rules = None,
    genre: str | None = None,
    backend: str = "auto",
    timeout: float | None = DEFAULT_TIMEOUT,
    lenient: bool = False,
) -> CompleteResult:
    """Gives every `?` clue a value, and changes nothing else, so that the puzzle has one answer."""
    bench, loaded = open_workbench(source, backend, timeout, lenient, rules, genre)
    puzzle = loaded.puzzle
    hidden = hidden_clues(bench.genre, puzzle)
    warnings = () if hidden else ("the puzzle has no ? clue, so it was only checked",)
    bench.steps = _STEPS_A_CELL * max(len(puzzle.board.cells), 100)
    try:
        if found := _search(bench, puzzle, hidden):
            written, answer = found
            return CompleteResult(
                completed=written.url,
                answer=answer,
                complete=True,
                _completed=written.puzzle,
                **result_fields(loaded, warnings),
            )
    except OutOfTime:
        return CompleteResult(complete=False, **result_fields(loaded, warnings))
    doubt = "none of the usual values give one answer, but the genre allows others"
    is_proof = all(clue.has_all for clue in hidden)
    return CompleteResult(complete=is_proof, _doubt=doubt, **result_fields(loaded, warnings))


def _search(bench: Workbench, puzzle: Puzzle, hidden: list[HiddenClue]) -> tuple[Written, Answer] | None:
    """None once every choice of values has been ruled out."""
    varied = by_variation(bench, puzzle, hidden) if hidden else iter(())
    for exact in by_exhaustion(bench, puzzle, hidden):
        bench.deadline.check()
        if exact and (first := _confirmed(bench, exact)):
            # The first in order may be nearly all zeros, so the other search gets a last chance.
            with suppress(OutOfTime):
                for found in filter(None, islice(varied, _LAST_STEPS * max(len(hidden) - _FEW_CLUES, 0))):
                    return _confirmed(bench, found) or first
            return first
        for found in filter(None, islice(varied, 1 if len(hidden) <= _FEW_CLUES else 4)):
            if confirmed := _confirmed(bench, found):
                return confirmed
    return None


def _confirmed(bench: Workbench, puzzle: Puzzle) -> tuple[Written, Answer] | None:
    """None if no URL holds the puzzle."""
    if not (written := bench.written(puzzle)):
        return None
    answers = bench.run(lambda: list(islice(bench.search(written.puzzle).answers(), 2)))
    if len(answers) != 1:
        raise InternalError(f"a completed puzzle is not unique: {written.url}")
    return written, answers[0]
