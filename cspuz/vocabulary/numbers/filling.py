"""Filling cells with numbers: rules first strike out pencil marks, and only what stays open is encoded."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any, Protocol

from cspuz.clauses import Formula, Thresholds
from cspuz.limits import checkpoint
from cspuz.vocabulary.layers import ValueLayer
from urlcodecs.geometry import Cell

PencilMarks = dict[Cell, int]
"""For each cell, a mask with bit n set while the cell may hold n."""
Options = Mapping[Cell, dict[int, int]]
"""For each cell, the literal of each number that it may hold."""


class Tuning(Thresholds):
    # How often each rule of `fill_in` may strike out pencil marks, on average, before the solver takes over.
    narrowings_per_rule = 200


class _Model(Protocol):
    """What `fill_in` needs of a genre's model."""

    formula: Formula

    def ensure(self, *constraint: Any) -> None: ...
    def values(self, name: str, candidates: Mapping[Any, Sequence[Any]] | None = None) -> ValueLayer: ...


class Contradiction(Exception):
    """The pencil marks leave no way to meet a rule."""


class NumberRule:
    """A rule on some cells, for one call of `fill_in`."""

    cells: Sequence[Cell]

    def narrow(self, marks: PencilMarks) -> Sequence[Cell]:
        """Strike out marks that no answer uses, and return the cells changed, or raise `Contradiction`."""
        raise NotImplementedError

    def encode(self, formula: Formula, options: Options) -> None:
        """Add whatever the calls of `narrow`, if there were any, have not settled."""
        raise NotImplementedError


@lru_cache(maxsize=4096)
def numbers_in(mask: int) -> tuple[int, ...]:
    return tuple([n for n in range(mask.bit_length()) if mask >> n & 1])


def fill_in(
    m: _Model,
    highest: Mapping[Cell, int],
    givens: Mapping[Cell, Any],
    rules: Iterable[NumberRule],
    weights: Sequence[int] = (),
) -> ValueLayer:
    """The answer layer "number", where each cell of `highest` holds 1 to that much, by these rules.

    With `weights`, the answer shows the first of them for 1, the second for 2, and so on.
    """
    # Shared, since in a huge room each mask has as many bits as there are cells.
    masks = {top: (2 << top) - 2 for top in set(highest.values())}
    marks = {cell: masks[top] for cell, top in highest.items()}
    rules = list(rules)
    try:
        for cell in givens.keys() & marks.keys():
            if not 1 <= givens[cell] <= highest[cell]:
                raise Contradiction
            marks[cell] = 1 << givens[cell]
        narrow_all(marks, rules)
    except Contradiction:
        m.ensure(False)
        return m.values("number", dict.fromkeys(marks, weights[:1] or (1,)))
    left = dict(zip(marks, map(numbers_in, marks.values())))
    if weights:
        numbers = m.values("number", {cell: [weights[n - 1] for n in ranks] for cell, ranks in left.items()})
        options = {cell: dict(zip(ranks, numbers.options[cell].values())) for cell, ranks in left.items()}
    else:
        numbers = m.values("number", left)
        options = numbers.options
    for rule in rules:
        rule.encode(m.formula, options)
    return numbers


def narrow_all(marks: PencilMarks, rules: Sequence[NumberRule]) -> None:
    """Let the rules strike out marks until none has news, or they have had their turns."""
    watchers: dict[Cell, list[NumberRule]] = {cell: [] for cell in marks}
    for rule in rules:
        for cell in rule.cells:
            watchers[cell].append(rule)
    queue, waiting = deque(rules), set(rules)
    for step in range(Tuning.narrowings_per_rule * len(rules)):
        if not step & 15:
            checkpoint()
        if not queue:
            return
        rule = queue.popleft()
        waiting.remove(rule)
        for cell in rule.narrow(marks):
            if not marks[cell]:
                raise Contradiction
            for other in watchers[cell]:
                if other not in waiting:
                    waiting.add(other)
                    queue.append(other)
