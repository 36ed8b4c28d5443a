"""What a cage's numbers come to, as paths through the partial results that can still reach its clue.

There are far fewer partial results than ways to fill a cage, so large cages stay small.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cspuz.clauses import Formula
from cspuz.limits import checkpoint
from cspuz.vocabulary.numbers.filling import Contradiction, NumberRule, Options, PencilMarks, numbers_in
from urlcodecs.geometry import Cell


class _Partial(NamedTuple):
    operation: str
    total: int
    """The sum or product so far, less `largest`."""
    largest: int = 0
    """Kept apart only in a difference or a quotient."""


_Step = tuple[_Partial, int, _Partial]


class Cage(NumberRule):
    """One of the operations makes `result` of the cells' numbers."""

    def __init__(self, cells: Sequence[Cell], operations: Sequence[str], result: int) -> None:
        self.cells = cells
        self._result = result
        self._starts = [_Partial(operation, int(operation in "×÷")) for operation in operations]

    def narrow(self, marks: PencilMarks) -> Sequence[Cell]:
        changed = []
        for cell, steps in zip(self.cells, self._paths([numbers_in(marks[cell]) for cell in self.cells])):
            if not steps:
                raise Contradiction
            if (kept := sum({1 << number for _, number, _ in steps})) != marks[cell]:
                marks[cell] = kept
                changed.append(cell)
        return changed

    def encode(self, formula: Formula, options: Options) -> None:
        arriving: dict[_Partial, list[int]] = {}
        for cell, steps in zip(self.cells, self._paths([list(options[cell]) for cell in self.cells])):
            leaving, reaching, taking = defaultdict(list), defaultdict(list), defaultdict(list)
            for (before, number, after), taken in zip(steps, formula.news(len(steps))):
                formula.clauses.append((-taken, options[cell][number]))
                leaving[before].append(taken)
                reaching[after].append(taken)
                taking[number].append(taken)
            formula.clauses += [(-literal, *taking[number]) for number, literal in options[cell].items()]
            for partial, ways_in in arriving.items():
                visited = formula.any_of(ways_in)
                formula.clauses.append((-visited, *leaving[partial]))
                formula.clauses += [(-taken, visited) for taken in leaving[partial]]
            arriving = reaching

    def _paths(self, candidates: Sequence[Sequence[int]]) -> list[list[_Step]]:
        """For each cell, the steps that lie on some way from a start to the result."""
        top = max(max(numbers) for numbers in candidates)
        layers, reached = [], set(self._starts)
        for numbers in candidates:
            checkpoint()
            layers.append(
                [step for partial in sorted(reached) for step in self._steps(partial, numbers, top)]
            )
            reached = {after for _, _, after in layers[-1]}
        reached = set(filter(self._is_result, reached))
        for steps in reversed(layers):
            steps[:] = [step for step in steps if step[2] in reached]
            reached = {before for before, _, _ in steps}
        return layers

    def _steps(self, before: _Partial, numbers: Sequence[int], top: int) -> Iterator[_Step]:
        (operation, so_far, largest), result = before, self._result
        for number in numbers:
            other, kept = sorted((number, largest)) if operation in "-÷" else (number, 0)
            total = so_far + other if operation in "+-" else so_far * (other or 1)
            match operation:
                case "+":
                    may_fit = total <= result
                case "×":
                    may_fit = result % total == 0
                case "-":
                    may_fit = total + result <= top
                case _:
                    may_fit = total * result <= top
            if may_fit:
                yield before, number, _Partial(operation, total, kept)

    def _is_result(self, last: _Partial) -> bool:
        if last.operation == "-":
            return last.largest == last.total + self._result
        if last.operation == "÷":
            return last.largest == last.total * self._result
        return last.total == self._result
