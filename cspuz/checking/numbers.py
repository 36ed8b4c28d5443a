"""Rules about numbers in cells."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from cspuz.genre.rule import Violation
from urlcodecs.geometry import Cell
from urlcodecs.puzzle import Layer


def repeats(numbers: Layer, houses: Iterable[Sequence[Cell]], what: str) -> Iterator[Violation]:
    """The numbers that occur twice in a house, which `what` names. 0 is no number."""
    for house in houses:
        written = list(filter(None, map(numbers.get, house)))
        if len(set(written)) < len(written):
            cells = [cell for cell in house if written.count(numbers.get(cell)) > 1]
            yield Violation(f"A number occurs twice in a {what}.", cells)


def equal_pairs(values: Layer, pairs: Iterable[Sequence[Cell]], blank: object) -> list[Sequence[Cell]]:
    """The pairs whose cells hold the same thing."""
    return [(a, b) for a, b in pairs if values[a] == values[b] != blank]
