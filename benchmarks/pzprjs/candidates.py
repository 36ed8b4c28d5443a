"""Small boards with candidate answers: right ones, and near misses that break few rules."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import combinations, islice
from pathlib import Path
from random import Random
from typing import Any

from benchmarks.cases import read_cases
from cspuz.api.rows import from_rows
from cspuz.errors import OutOfTime
from cspuz.genre import Answer, Genre
from cspuz.genre.judging import completed
from cspuz.testing.boards import as_read, changed_board, fresh_board
from cspuz.testing.stream import BoardStream, answers_of
from urlcodecs import decode
from urlcodecs.puzzle import Marks, Puzzle

Candidate = tuple[Puzzle, Answer]

_WRONG_ANSWERS = Path(__file__).parents[2] / "tests" / "genres" / "wrong"
_RIGHT_ANSWERS = 4
_SECONDS_LESS_A_RULE = 2
_NEAR_MISSES = 8
_CHANGED_BOARDS = 3


class Candidates:
    def __init__(self, genre: Genre, seed: int) -> None:
        self.genre = genre
        self.random = Random(f"{genre.id} {seed}")
        self.stream = BoardStream(genre, self.random)
        self.lesser = [genre.without(name) for name in genre.droppable()]

    def draw(self, boards: int, published: Sequence[Puzzle]) -> Iterator[Candidate]:
        for case in read_cases(_WRONG_ANSWERS / f"{self.genre.id}.jsonl"):
            puzzle = decode(case["url"]).puzzle
            answer = completed(self.genre, puzzle, from_rows(self.genre, puzzle, case["marks"]))
            yield puzzle, answer
            for _ in range(3):
                yield from self._around(puzzle, [answer])
        for puzzle in (*self._blank_boards(), *published):
            yield from self._on(puzzle, answers_of(self.genre, puzzle, limit=_RIGHT_ANSWERS))
        for number in range(boards):
            puzzle, planted = self._wild_board() if number % 5 == 4 else self.stream.draw()
            if answers := answers_of(self.genre, puzzle, limit=_RIGHT_ANSWERS):
                self.stream.keep(puzzle, self.random.choice(answers))
            yield from self._on(puzzle, [*answers, *([self._fitted(puzzle, planted)] if planted else [])])

    def _blank_boards(self) -> Iterator[Puzzle]:
        """Under each set of flags."""
        example, flags = self.stream.example, sorted(self.genre.flags)
        for size in ((1, 1), (1, 4), (3, 2), (4, 4)):
            for board in example.board.resized(*size):
                for chosen in (some for n in range(len(flags) + 1) for some in combinations(flags, n)):
                    blank = replace(example, board=board, clues={}, flags=frozenset(chosen))
                    if puzzle := as_read(self.genre, blank):
                        yield puzzle

    def _wild_board(self) -> tuple[Puzzle, Answer | None]:
        """One that need not have an answer: those show where pzprjs accepts more than we do."""
        drawn = (
            as_read(self.genre, fresh_board(self.genre, self.stream.example, self.random)) for _ in range(20)
        )
        return next(filter(None, drawn), self.stream.example), None

    def _on(self, puzzle: Puzzle, answers: list[Answer]) -> Iterator[Candidate]:
        blank = completed(self.genre, puzzle, {})
        for lesser in self.random.sample(self.lesser, min(2, len(self.lesser))):
            # Without a rule, some models lose all that made them fast.
            with suppress(OutOfTime):
                answers = answers + answers_of(lesser, puzzle, limit=3, seconds=_SECONDS_LESS_A_RULE)
        yield from ((puzzle, answer) for answer in (blank, *answers))
        yield from self._around(puzzle, answers or [blank, self._scribbled(puzzle)])

    def _around(self, puzzle: Puzzle, answers: list[Answer]) -> Iterator[Candidate]:
        genre, random = self.genre, self.random
        for _ in range(_NEAR_MISSES):
            yield puzzle, self._changed(puzzle, random.choice(answers))
        changed = (as_read(genre, changed_board(genre, puzzle, random)) for _ in range(4 * _CHANGED_BOARDS))
        for other in islice(filter(None, changed), _CHANGED_BOARDS):
            yield other, self._fitted(other, random.choice(answers))

    def _scribbled(self, puzzle: Puzzle) -> Answer:
        marks = {
            layer.name: {at: self.random.choice(choices) for at in layer.place.positions(puzzle)}
            for layer in self.genre.answer
            if (choices := layer.choices(puzzle))
        }
        return self._fitted(puzzle, marks)

    def _changed(self, puzzle: Puzzle, answer: Answer) -> Answer:
        """With a few marks changed, which lie close together."""
        random, marks = self.random, {name: dict(layer) for name, layer in answer.items()}
        slots = [
            (layer, position)
            for layer in self.genre.answer
            for fixed in [layer.fixed(puzzle)]
            for position in layer.place.positions(puzzle)
            if position not in fixed
        ]
        if not slots:
            return answer
        layer, position = random.choice(slots)
        y, x = (part + random.uniform(-1, 1) for part in layer.place.spot(position))

        def distance(slot: Any) -> float:
            other_y, other_x = slot[0].place.spot(slot[1])
            return float((other_y - y) ** 2 + (other_x - x) ** 2)

        for layer, position in sorted(slots, key=distance)[: random.choice((1, 1, 1, 2, 2, 3, 4))]:
            others = [v for v in (*layer.choices(puzzle), layer.blank) if v != marks[layer.name][position]]
            marks[layer.name][position] = random.choice(others or [layer.blank])
        return Answer(marks)

    def _fitted(self, puzzle: Puzzle, marks: Marks) -> Answer:
        """The marks as far as a player could draw them on this puzzle."""
        answer = completed(self.genre, puzzle, {})
        for layer in self.genre.answer:
            drawn, fixed = marks.get(layer.name, {}), layer.fixed(puzzle)
            answer[layer.name] = {
                at: value if at in fixed else drawn.get(at, value) for at, value in answer[layer.name].items()
            }
        return answer
