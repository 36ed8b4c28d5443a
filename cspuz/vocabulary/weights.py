"""Numbers of any size that are handed out from a list and added up."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from cspuz.vocabulary.layers import ValueLayer

__all__ = ["share_out", "weighted_sum"]


def share_out(numbers: ValueLayer, positions: Sequence[Any], supply: Iterable[int]) -> None:
    """Each number is at as many of the positions as it occurs in the supply."""
    choices = [numbers.options[position] for position in positions]
    for number, count in Counter(supply).items():
        numbers.solver._formula.exactly([options[number] for options in choices if number in options], count)


def weighted_sum(numbers: ValueLayer, positions: Iterable[Any], total: int) -> None:
    """The numbers add up to `total`; a position counts as often as it is listed."""
    numbers.solver.ensure(sum([numbers[position] for position in positions]) == total)
