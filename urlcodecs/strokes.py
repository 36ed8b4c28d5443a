"""Small drawings of lines as text, such as `┌┐/└┘`, with `/` between the rows."""

from __future__ import annotations

from collections.abc import Iterable

from urlcodecs.geometry import DOWN, RIGHT, Cell, Edge, Grid

STROKES = "·╵╷│╴┘┐┤╶└┌├─┴┬┼"
"""By their arms: up is 1, down 2, left 4 and right 8."""


def drawing(links: Iterable[Edge], grid: Grid | None = None) -> str:
    """The text that shows these links: on that grid, or else on the smallest that holds them."""
    drawn = set(links)
    ys, xs = zip(*(grid.cells if grid else [cell for link in drawn for cell in link]))

    def stroke(cell: Cell) -> str:
        return STROKES[sum(1 << i for i, side in enumerate(Grid.sides_of(cell)) if side in drawn)]

    return "/".join(
        "".join(stroke((y, x)) for x in range(min(xs), max(xs) + 1)) for y in range(min(ys), max(ys) + 1)
    )


def grid_of(curve: str) -> Grid:
    rows = curve.split("/")
    return Grid.of(len(rows), len(rows[0]))


def links_of(curve: str) -> list[Edge]:
    return [
        way.edge((y, x))
        for y, row in enumerate(curve.split("/"))
        for x, stroke in enumerate(row)
        for way, arm in ((RIGHT, 8), (DOWN, 2))
        if STROKES.index(stroke) & arm
    ]
