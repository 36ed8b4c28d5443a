"""An endless supply of small boards of a genre, most of which have an answer."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import islice
from random import Random

from cspuz.errors import OutOfTime
from cspuz.genre.answers import Answer
from cspuz.genre.definition import Genre
from cspuz.genre.judging import completed
from cspuz.genre.model import Model
from cspuz.genre.solving import PuzzleSearch
from cspuz.limits.deadline import Deadline
from cspuz.testing.boards import (
    as_read,
    changed_board,
    finder,
    fresh_board,
    if_answered,
    with_any_clue,
    with_fitting_clues,
)
from urlcodecs import decode
from urlcodecs.puzzle import Marks, Puzzle

_SECONDS_A_QUESTION = 20
_SECONDS_A_VARIANT_QUESTION = 1
_MOST_VALUES = 100


def seconds_a_question(genre: Genre) -> float:
    """Some rules make even a small board of some genres hard, and a soak does not wait for those."""
    return _SECONDS_A_VARIANT_QUESTION if genre.standard else _SECONDS_A_QUESTION


def answers_of(
    genre: Genre,
    puzzle: Puzzle,
    marks: Marks | None = None,
    limit: int | None = None,
    backend: str = "pysat",
    seconds: float | None = None,
) -> list[Answer]:
    with Deadline(seconds or seconds_a_question(genre)) as deadline:
        return list(islice(PuzzleSearch(Model(genre, puzzle), backend, deadline).answers(marks), limit))


class BoardStream:
    """Random boards are seldom solvable, so most come from solvable ones, by changes that keep an answer."""

    def __init__(
        self, genre: Genre, random: Random, build: Callable[[Random], tuple[Puzzle, Marks]] | None = None
    ) -> None:
        self.genre = genre
        self.random = random
        self.build = build
        self.example = genre.bound(decode(genre.example, find=finder(genre)).puzzle)
        self.solved: dict[tuple[int, ...], tuple[Puzzle, Answer]] = {}
        """The latest solvable board of each size."""
        self._met: set[Puzzle] = set()

    def keep(self, puzzle: Puzzle, answer: Answer) -> None:
        """Later boards may be drawn from this one."""
        self.solved[puzzle.board.size] = puzzle, answer

    def draw(self) -> tuple[Puzzle, Answer | None]:
        """A board, and an answer that the checker accepts on it or on a board just like it."""
        puzzle, answer = self._drawn()
        while self.solved and not self._is_small(puzzle):
            puzzle, answer = self._drawn()
        return puzzle, answer and self._fitted(puzzle, answer)

    def near(self, count: int) -> Iterator[tuple[Puzzle, Answer]]:
        """Up to that many new boards, each a small change from a solvable one, with that one's answer."""
        genre, random = self.genre, self.random
        for _ in range(4 * count if self.solved else 0):
            puzzle, answer = self._some_solved()
            changed = (with_any_clue if random.random() < 0.4 else changed_board)(genre, puzzle, random)
            if changed not in self._met:
                self._met.add(changed)
                if (read := as_read(genre, changed)) and (read == changed or read not in self._met):
                    self._met.add(read)
                    if self._is_small(read):
                        yield read, self._fitted(read, answer)
                        if not (count := count - 1):
                            return

    def _is_small(self, puzzle: Puzzle) -> bool:
        """With more values a cell, brute force can try hardly any patch, and a search may take minutes."""
        bound = self.genre.bound(puzzle)
        return all(len(layer.choices(bound)) <= _MOST_VALUES for layer in self.genre.answer)

    def _some_solved(self) -> tuple[Puzzle, Answer]:
        sizes = list(self.solved)
        return self.solved[self.random.choices(sizes, [sum(size) ** 2 for size in sizes])[0]]

    def _fitted(self, puzzle: Puzzle, answer: Answer) -> Answer:
        """Where an answer's positions follow from the clues, the other board had other ones."""
        return Answer({
            layer.name: {at: answer[layer.name].get(at, layer.blank) for at in layer.place.positions(puzzle)}
            for layer in self.genre.answer
        })  # fmt: skip

    def _drawn(self) -> tuple[Puzzle, Answer | None]:
        genre, random = self.genre, self.random
        if not self.solved:
            return self._first_variant_board() if genre.standard else self.example, None
        if self.build and random.random() < 0.6:
            puzzle, marks = self.build(random)
            return puzzle, completed(genre, puzzle, marks)
        if random.random() < 0.3:
            fresh = self._pick(lambda: changed_board(genre, fresh_board(genre, self.example, random), random))
            if fresh:
                return fresh, None
        puzzle, answer = self._some_solved()
        kind = random.random()
        if kind < 0.3:
            return self._pick(lambda: changed_board(genre, puzzle, random), answer) or puzzle, answer
        # Random changes that keep an answer mostly remove clues, so these two put them back.
        if kind < 0.5:
            return self._crowded(puzzle), answer
        if kind < 0.7:
            return with_fitting_clues(genre, puzzle, answer, random), answer
        for _ in range(random.choice((6, 12, 30))):
            puzzle = if_answered(genre, changed_board(genre, puzzle, random), answer) or puzzle
        return puzzle, answer

    def _first_variant_board(self) -> Puzzle:
        """The example seldom has an answer under other rules, but a part of it or a fresh board may."""
        genre, random, puzzle = self.genre, self.random, self.example
        for _ in range(25):
            if random.random() < 0.6:
                drawn = fresh_board(genre, self.example, random)
            else:
                kept = random.choice((0, 0.3, 0.6, 1))
                clues = {
                    name: {at: clue for at, clue in layer.items() if name == "wall" or random.random() < kept}
                    for name, layer in self.example.clues.items()
                }
                drawn = replace(self.example, clues=clues)
            if self._is_worth_examining(puzzle := as_read(genre, drawn) or puzzle):
                break
        return puzzle

    def _crowded(self, puzzle: Puzzle) -> Puzzle:
        """The board, or a blank one of its size, with clues added while it has some answer."""
        genre, random = self.genre, self.random
        if random.random() < 0.5:
            blank = as_read(genre, replace(puzzle, clues={}))
            puzzle = blank if blank and self._is_worth_examining(blank) else puzzle
        for _ in range(12):
            crowded = as_read(genre, with_any_clue(genre, puzzle, random))
            if crowded and self._is_worth_examining(crowded):
                puzzle = crowded
        return puzzle

    def _pick(self, draw: Callable[[], Puzzle], stale: Answer | None = None) -> Puzzle | None:
        """Mostly a board that has a new answer; sometimes any, since the model may be wrong about that."""
        puzzle = None
        for _ in range(self.random.choice((1, 8, 8))):
            if drawn := as_read(self.genre, draw()):
                puzzle = drawn
                if self._is_worth_examining(puzzle, stale):
                    break
        return puzzle

    def _is_worth_examining(self, puzzle: Puzzle, stale: Answer | None = None) -> bool:
        """Whether it has a new answer, or the model fails on it, which examining it will report."""
        try:
            answers = (
                answers_of(self.genre, puzzle, limit=2 if stale else 1) if self._is_small(puzzle) else []
            )
            return any(answer != stale for answer in answers)
        except OutOfTime:
            return not self.genre.standard
        except Exception:
            return True
