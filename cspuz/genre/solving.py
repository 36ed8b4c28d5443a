"""Searching one puzzle. Every answer passes the checker before it leaves this module."""

from __future__ import annotations

from collections.abc import Iterator

from cspuz.engine.formula import Assignment
from cspuz.engine.search import Search
from cspuz.errors import InternalError, Slip
from cspuz.genre.answers import Answer
from cspuz.genre.judging import violations
from cspuz.genre.model import Model
from cspuz.limits.deadline import Deadline
from urlcodecs.puzzle import Marks, position_name


class PuzzleSearch:
    """Questions about a model, on one incremental solver. `marks` restricts one to the answers that agree."""

    def __init__(self, model: Model, backend: str = "auto", deadline: Deadline | None = None) -> None:
        self.model = model
        self.search = Search(model.formula, backend, deadline)

    def find(self, marks: Marks | None = None) -> Answer | None:
        true = self.search.solve(self._assuming(marks))
        return None if true is None else self._checked(true)

    def answers(self, marks: Marks | None = None) -> Iterator[Answer]:
        """Every answer once. Each is excluded from this search as soon as the next is asked for."""
        return map(self._checked, self.search.solutions(self.model._answer_keys(), self._assuming(marks)))

    def narrowing(self, marks: Marks | None = None) -> Iterator[Answer]:
        """A few answers such that what they all share, every answer does: see `shared`."""
        return map(self._checked, self.search.narrowing(self.model._answer_keys(), self._assuming(marks)))

    def _assuming(self, marks: Marks | None) -> list[int]:
        return list(self.model._marks_as_literals(marks)) if marks else []

    def _checked(self, true: Assignment) -> Answer:
        genre, answer = self.model.genre, self.model._answer(true)
        for fault in violations(genre, self.model.puzzle, answer):
            rule, cells = fault
            where = " ".join(map(position_name, list(cells)[:6]))
            if place := next((each.defined_at for each in genre.all_rules if each.name == fault.name), None):
                problem = f"the constraint of {fault.name} allows an answer that its check rejects"
                raise Slip(f"{place}: {problem}: {rule} {where}".rstrip())
            raise InternalError(
                f"the {genre.id} model gave an answer that its checker rejects: {rule} {where}"
            )
        return answer


def shared(first: Marks, second: Marks) -> Answer:
    """The marks that both have."""
    return Answer({
        name: {position: value for position, value in layer.items() if second[name].get(position) == value}
        for name, layer in first.items()
    })  # fmt: skip
