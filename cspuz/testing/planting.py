"""Planting: on boards too large for brute force, the model must admit any answer that the checker accepts."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from contextlib import AbstractContextManager, nullcontext
from random import Random

from cspuz.errors import OutOfTime
from cspuz.genre.answers import Answer
from cspuz.genre.definition import Genre
from cspuz.genre.model import Model
from cspuz.genre.solving import PuzzleSearch
from cspuz.limits.deadline import Deadline
from cspuz.testing.boards import changed_board, if_answered, with_fitting_clues
from cspuz.testing.brute_force import brute_force
from cspuz.testing.soak import SoakReport, random_tuning
from urlcodecs import encode_url
from urlcodecs.puzzle import Marks, Puzzle

_FILLINGS = 64


def plant(
    genre: Genre, puzzles: Iterable[Puzzle], steps: int, seed: int = 0, seconds: float = 5
) -> SoakReport:
    """Walk that many steps from each solvable puzzle, changing its clues and its answer.

    A step that takes more than `seconds` is counted and ends its walk. Like `soak`, it moves the tuning.
    """
    report, random = SoakReport(Counter(), []), Random(f"{genre.id} {seed}")
    for puzzle in puzzles:
        walk = _Walk(genre, puzzle, random, seconds)
        try:
            if answer := walk.first_answer():
                for _ in range(steps):
                    answer = walk.step(answer)
                    report.counts["planted"] += 1
        except OutOfTime:
            report.counts["out of time"] += 1
        except Exception as fault:
            report.faults.append(f"{encode_url(walk.puzzle, genre.format)}: {fault!r}")
    return report


class _Walk:
    def __init__(self, genre: Genre, puzzle: Puzzle, random: Random, seconds: float) -> None:
        self.genre = genre
        self.puzzle = puzzle
        self.random = random
        self.seconds = seconds

    def first_answer(self) -> Answer | None:
        with Deadline(self.seconds) as deadline:
            return PuzzleSearch(Model(self.genre, self.puzzle), "pysat", deadline).find()

    def step(self, answer: Answer) -> Answer:
        """Change the puzzle, keeping this answer, and plant one like it. Returns the next answer."""
        random = self.random
        random.choice((self._loosen, self._tighten, self._change))(answer)
        window = brute_force(self.genre, self.puzzle, answer, _FILLINGS, random)
        planted = random.choice(window.answers if window and window.answers else [answer])
        tuned: AbstractContextManager[dict[str, int]] = nullcontext({})
        if random.random() < 0.25:
            tuned = random_tuning(random)
        with tuned as settings, Deadline(self.seconds) as deadline:
            search = PuzzleSearch(Model(self.genre, self.puzzle), "pysat", deadline)
            # Lazy rules learn from the candidates of freer questions, and what they learn must be true too.
            found = []
            for marks in (self._part_of(planted), planted):
                if (admitted := search.find(marks)) is None:
                    marked = {name: sorted(planted.marked(name)) for name in planted}
                    raise AssertionError(f"with the tuning {settings} the model misses {marked}")
                found.append(admitted)
        return found[0]

    def _part_of(self, answer: Answer) -> Marks:
        kept = self.random.choice((0, 0.05, 0.2, 0.5))
        return {
            name: {position: value for position, value in layer.items() if self.random.random() < kept}
            for name, layer in answer.items()
        }

    def _loosen(self, answer: Answer) -> None:
        share = self.random.choice((0.1, 0.3, 0.6))
        for layer in self.genre.clues:
            for position, clue in self.puzzle[layer.name].items():
                if self.random.random() < share:
                    removed = self.puzzle.with_clue(layer.name, position, None)
                    if not self._adopt(removed, answer) and layer.loosen:
                        self._adopt(self.puzzle.with_clue(layer.name, position, layer.loosen(clue)), answer)

    def _tighten(self, answer: Answer) -> None:
        self.puzzle = with_fitting_clues(self.genre, self.puzzle, answer, self.random)

    def _change(self, answer: Answer) -> None:
        for _ in range(40):
            self._adopt(changed_board(self.genre, self.puzzle, self.random), answer)

    def _adopt(self, changed: Puzzle, answer: Answer) -> bool:
        if puzzle := if_answered(self.genre, changed, answer):
            self.puzzle = puzzle
        return puzzle is not None
