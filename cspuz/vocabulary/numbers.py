"""Rules on a layer of numbers."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from cspuz.engine.arithmetic import require_distinct
from cspuz.vocabulary.layers import ValueLayer

__all__ = ["distinct", "pencil_marks"]


def distinct(numbers: ValueLayer, groups: Iterable[Iterable[Any]]) -> None:
    """No value occurs twice in a group of positions."""
    options, formula = numbers.options, numbers.solver._formula
    for group in groups:
        require_distinct(formula, [options[position] for position in group])


def pencil_marks(
    values: Sequence[Any], groups: Iterable[Sequence[Any]], givens: Mapping[Any, Any]
) -> dict[Any, list[Any]]:
    """For each open position of the groups, the values that no given in one of its groups has taken."""
    taken: dict[Any, set[Any]] = {}
    for group in groups:
        used = {givens[position] for position in group if position in givens}
        for position in group:
            if position not in givens:
                taken[position] = taken[position] | used if position in taken else used
    return {position: [value for value in values if value not in used] for position, used in taken.items()}
