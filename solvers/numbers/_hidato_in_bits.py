"""Hidato on a large open board, where a literal for every number in every cell would fill the memory."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, cast

from cspuz.clauses import TRUE, Assignment, Formula, Hunch, Integer, Thresholds
from cspuz.genre import Model
from cspuz.vocabulary.layers import ValueLayer
from urlcodecs.geometry import Cell

Touching = Mapping[Cell, Sequence[Cell]]


class Tuning(Thresholds):
    # A board of more cells than this, with one given at most, has its numbers in binary.
    cells_numbered_directly = 400


class _Equalities(Mapping[int, int]):
    """The literal of each value of an integer, made when it is first asked for."""

    def __init__(self, integer: Integer) -> None:
        self.integer = integer
        self._made: dict[int, int] = {}

    def __getitem__(self, value: int) -> int:
        if value not in self.integer.values:
            raise KeyError(value)
        if value not in self._made:
            self._made[value] = self.integer.equals(value)
        return self._made[value]

    def __iter__(self) -> Iterator[int]:
        return iter(self.integer.values)

    def __len__(self) -> int:
        return len(self.integer.values)


class _InBits(ValueLayer):
    """Numbers in binary. The cells that have none hold 0."""

    def __init__(self, m: Model, numbers: Mapping[Cell, Integer]) -> None:
        options = {c: _Equalities(numbers[c]) if c in numbers else {0: TRUE} for c in m.puzzle.board.cells}
        super().__init__(m, m.puzzle.board, cast(dict[Cell, dict[int, int]], options))
        self._numbers = numbers

    def _keys(self) -> list[int]:
        return [bit for number in self._numbers.values() for bit in number.literals()]

    def _read(self, true: Assignment) -> dict[Any, Any]:
        return dict.fromkeys(self.options, 0) | {cell: n.value(true) for cell, n in self._numbers.items()}


def chain_in_bits(m: Model, touching: Touching, givens: Mapping[Cell, int]) -> ValueLayer | None:
    """The answer layer: the cells numbered from 1 up, each touching the next. None if this way is no help.

    There is one given at most. A solver searches badly in binary, so that needs a guess to start from.
    """
    if len(touching) <= max(Tuning.cells_numbered_directly, 1):
        return None
    path = _hugging_path(touching, *next(iter(givens.items()), (min(touching), 1)))
    swappable = [
        (b, c)
        for a, b, c, d in zip(path, path[1:], path[2:], path[3:])
        if c in touching[a] and d in touching[b] and b not in givens and c not in givens
    ]
    if len(path) < len(touching) or not swappable:
        return None
    formula = m.formula
    numbers = {cell: Integer(formula, range(1, len(path) + 1), binary=True) for cell in touching}
    _chain(formula, touching, numbers)
    m.define("number", layer := _InBits(m, numbers))
    guess = formula.new()
    formula.clauses += [
        (-guess, layer.literal_for(cell, n)) for n, cell in enumerate(path, 1) if cell not in swappable[0]
    ]
    formula.hunches.append(Hunch(guess))
    return layer


def _chain(formula: Formula, touching: Touching, numbers: Mapping[Cell, Integer]) -> None:
    """Each number touches the one before and the one after. So all of them occur, and none twice."""
    arrivals = {cell: [number.equals(1)] for cell, number in numbers.items()}
    for cell, number in numbers.items():
        carry, following = TRUE, []
        for bit in number.literals():
            following.append(formula.differ(bit, carry))
            carry = formula.all_of((bit, carry))
        steps = formula.news(len(touching[cell]))
        formula.clauses.append((number.equals(len(numbers)), *steps))
        for step, other in zip(steps, touching[cell]):
            arrivals[other].append(step)
            for here, there in zip(following, numbers[other].literals()):
                formula.clauses += ((-step, -here, there), (-step, here, -there))
    formula.clauses += arrivals.values()


def _hugging_path(touching: Touching, start: Cell, number: int) -> list[Cell]:
    """A path with `start` at that place. Each end goes where the fewest ways are left, until it is stuck."""
    free = touching.keys() - {start}
    before, after = [start], [start]
    for n in sorted(range(1, len(touching) + 1), key=lambda n: abs(n - number))[1:]:
        end = before if n < number else after
        if not (ways := [cell for cell in touching[end[-1]] if cell in free]):
            break
        end.append(min(ways, key=lambda cell: len(free.intersection(touching[cell]))))
        free.remove(end[-1])
    return before[:0:-1] + after
