"""Questions to a solver whose replies do not depend on which answer it happens to find first.

That is what makes a seed give the same puzzle in every process.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import Any, NamedTuple, TypeVar

from cspuz.engine.formula import FALSE, Assignment
from cspuz.errors import InputError
from cspuz.genre.answers import Answer
from cspuz.genre.layers import AnswerLayer
from cspuz.genre.solving import PuzzleSearch, shared
from cspuz.setter.design import Design
from cspuz.workbench.bench import Workbench
from cspuz.workbench.distances import distance
from urlcodecs.geometry import Cell
from urlcodecs.puzzle import Marks, Puzzle

_T = TypeVar("_T")


class Forced(NamedTuple):
    marks: Answer
    """What all answers share."""
    undecided: list[Cell]
    doubt: float
    """How much is undecided, in about cells."""


class Probe:
    """One puzzle on one solver. A reply is None if there is no such answer, or it is too hard to find.

    Answers have not been through the checker: they only steer a search, whose end is checked.
    """

    def __init__(self, bench: Workbench, puzzle: Puzzle) -> None:
        self.bench, self.puzzle = bench, puzzle
        self._search: PuzzleSearch | None = None

    def is_solvable(self, held: Marks | None = None) -> bool:
        return bool(self._ask(lambda search: search.search.solve(search._assuming(held))))

    def forced(self, most_open: float) -> Forced | None:
        """None too if more is undecided than that."""

        def narrow(search: PuzzleSearch) -> Forced | None:
            answer = marks = None
            for true in search.search.narrowing(search.model._answer_keys()):
                answer = search.model._answer(true)
                marks = shared(marks, answer) if marks else answer
                if self._doubt(answer, marks) > most_open:
                    return None
            if answer is None or marks is None:
                return None
            return Forced(
                marks, self.bench.open_cells(self.puzzle, answer, marks), self._doubt(answer, marks)
            )

        return self._ask(narrow)

    def _doubt(self, answer: Answer, forced: Answer) -> float:
        every, known = (sum(map(len, marks.values())) for marks in (answer, forced))
        return (every - known) * max(len(self.puzzle.board.cells) / max(every, 1), 0.5)

    def random_answer(
        self, random: Random, marked: float, held: Marks | None = None, like: Design | None = None
    ) -> Answer | None:
        """One that agrees with `held`, and has the symmetry of `like`."""
        wishes = []
        for layer, position in self._open(held or {}):
            values = [value for value in layer.choices(self.puzzle) if value != layer.blank]
            random.shuffle(values)
            values.insert(len(values) if random.random() < marked else 0, layer.blank)
            wishes.append((layer, position, values))
        random.shuffle(wishes)
        return self._ask(
            lambda search: _granting(search, [*search._assuming(held), *_symmetry(search, like)], wishes)
        )

    def nearest(self, target: Answer, forced: Marks, spot: Cell, *, rival: bool) -> Answer | None:
        """The answer that differs from the target only as near the spot as it can. A rival does so there."""
        places = sorted(self._open(forced), key=lambda at: -distance(at[0].place.centre(at[1]), spot))
        wishes = [
            (layer, at, [target[layer.name].get(at, layer.blank), layer.blank, *layer.choices(self.puzzle)])
            for layer, at in places
        ]

        def find(search: PuzzleSearch) -> Answer | None:
            liked = [_literal(search, layer, at, values[0]) for layer, at, values in wishes]
            search.search.backend.prefer([literal for literal in liked if abs(literal) > 1])
            return _granting(search, [-liked[-1]] if rival else [], wishes)

        return self._ask(find) if wishes else None

    def _open(self, marks: Marks) -> list[tuple[AnswerLayer, Any]]:
        return [
            (layer, position)
            for layer in self.bench.genre.answer
            for position in layer.place.positions(self.puzzle)
            if position not in marks.get(layer.name, ())
        ]

    def _ask(self, question: Callable[[PuzzleSearch], _T | None]) -> _T | None:
        def ask() -> _T | None:
            # A search that is cut short may be left half extended, so it is kept only if it ends.
            search, self._search = self._search or self.bench.search(self.puzzle), None
            search.search.deadline = self.bench.deadline
            reply, self._search = question(search), search
            return reply

        try:
            return self.bench.attempt(ask)
        except InputError:
            return None


def _literal(search: PuzzleSearch, layer: AnswerLayer, position: Any, value: Any) -> int:
    return search.model._layers[layer.name].literal_for(position, value)


def _granting(
    search: PuzzleSearch, granted: list[int], wishes: Iterable[tuple[AnswerLayer, Any, Sequence[Any]]]
) -> Answer | None:
    """Gives each position in turn the first of its values that those before it allow."""
    true: Assignment | None = search.search.solve(granted)
    if true is None:
        return None
    for layer, position, values in wishes:
        for literal in dict.fromkeys(_literal(search, layer, position, value) for value in values):
            if literal == FALSE:
                continue
            if found := true if literal in true else search.search.solve([*granted, literal]):
                true = found
                granted.append(literal)
                break
    return search.model._answer(true)


def _symmetry(search: PuzzleSearch, design: Design | None) -> list[int]:
    """The assumption, if any, under which an answer is its own image."""
    if design is None or not design.is_symmetric:
        return []
    puzzle, active = search.model.puzzle, search.model.formula.new()
    for layer in search.model.genre.answer:
        positions = layer.place.positions(puzzle)
        known = set(positions)
        for position in positions:
            for turn, image in zip(design.turns, design.images(layer.place, position)):
                for value in layer.choices(puzzle) if image in known else ():
                    there = _literal(search, layer, image, layer.turned(turn, value))
                    search.search.require([-active, -_literal(search, layer, position, value), there])
    return [active]
