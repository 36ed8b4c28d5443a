"""Rules about numbers in cells."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from cspuz.genre.rule import Violation
from urlcodecs.geometry import Cell, Grid
from urlcodecs.puzzle import Layer


def repeats(numbers: Layer, houses: Iterable[Sequence[Cell]], what: str) -> Iterator[Violation]:
    """The numbers that occur twice in a house, which `what` names. 0 is no number."""
    for house in houses:
        written = list(filter(None, map(numbers.get, house)))
        if len(set(written)) < len(written):
            cells = [cell for cell in house if written.count(numbers.get(cell)) > 1]
            yield Violation(f"A number occurs twice in a {what}.", cells)


def latin_faults(grid: Grid, numbers: Layer) -> Iterator[Violation]:
    """Numbers above the board's longer side, and repeats in a row or a column."""
    size = max(grid.size)
    if too_large := [cell for cell, number in numbers.items() if number > size]:
        yield Violation("A number is larger than the board.", too_large)
    yield from repeats(numbers, grid.rows, "row")
    yield from repeats(numbers, grid.columns, "column")


def dot_faults(numbers: Layer, dots: Layer) -> Iterator[Violation]:
    """White dots join consecutive numbers, and black dots a number and its double. 0 fits neither."""
    for edge, colour in dots.items():
        low, high = sorted((numbers[edge[0]], numbers[edge[1]]))
        if colour == "white" and not (low and high == low + 1):
            yield Violation("The numbers at a white dot do not differ by 1.", edge)
        if colour == "black" and not (low and high == low * 2):
            yield Violation("Neither number at a black dot is twice the other.", edge)
