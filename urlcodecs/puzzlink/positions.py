"""Cells that a body gives by their column and row."""

from __future__ import annotations

from collections.abc import Iterable

from urlcodecs.geometry import Cell
from urlcodecs.puzzlink import Body
from urlcodecs.puzzlink.alphabet import NUMBER16


def read_cells(body: Body, count: int, missing: str) -> list[Cell]:
    """That many cells, each as its column and its row from 1. None at all if a lenient body ends first."""
    numbers = []
    for most in (body.grid.width, body.grid.height) * count:
        if (at := body.at) == len(body.text):
            body.cut_short(missing)
            return []
        if (number := NUMBER16.read(body, [0]).get(0, 0)) not in range(1, most + 1):
            body.refuse(at)
        numbers.append(number - 1)
    return list(zip(numbers[1::2], numbers[::2]))


def write_cells(cells: Iterable[Cell]) -> str:
    numbers = [number + 1 for y, x in cells for number in (x, y)]
    return NUMBER16.write(dict(enumerate(numbers)), range(len(numbers)))
