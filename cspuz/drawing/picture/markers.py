"""Highlights. Each kind has its own line pattern as well as its own colour, to survive grey print."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from cspuz.drawing.palette import PAPER
from cspuz.drawing.shapes import Pen, Point, Segment

_ROUTE_WIDTH = 0.4
_ROUTE_FILL = "#fff6d6"


class _Style(NamedTuple):
    colour: str
    width: float
    dashes: Sequence[float] = ()
    doubled: bool = False
    crossed: bool = False


_STYLES = {
    "difference": _Style("#e8720c", 0.07),
    "conflict": _Style("#b5179e", 0.035, doubled=True),
    "violation": _Style("#dc1f2e", 0.06, crossed=True),
    "hint": _Style("#0b9444", 0.1, (0.17, 0.17)),
    "reason": _Style("#7a4fd6", 0.07, (0.001, 0.13)),
    "fix": _Style("#008c95", 0.055, (0.25, 0.11, 0.001, 0.11)),
}


def draw_markers(pen: Pen, outline: Sequence[Point], kinds: Sequence[str]) -> None:
    """Draws each kind along `outline`, which surrounds the pen's origin; further kinds nest inside."""
    for depth, kind in enumerate(reversed(kinds)):
        style, scale = _STYLES[kind], 0.8**depth
        paths = [_ring(outline, scale)]
        if style.doubled:
            paths.append(_ring(outline, 0.83 * scale))
        if style.crossed:
            # The middle of the cross is left out, so that what it strikes through stays legible.
            paths += zip(paths[0], _ring(outline, 0.55 * scale))
        # A pale edge keeps the marker visible on shaded cells.
        pen.lines(paths, PAPER, style.width + 0.04, style.dashes)
        pen.lines(paths, style.colour, style.width, style.dashes)


def draw_route(pen: Pen, segments: Sequence[Segment], kind: str) -> None:
    """One solid outline round all the segments, wide enough for a line to show inside it."""
    pen.lines(segments, _STYLES[kind].colour, _ROUTE_WIDTH)
    pen.lines(segments, _ROUTE_FILL, _ROUTE_WIDTH - 0.09)


def _ring(outline: Sequence[Point], scale: float) -> Sequence[Point]:
    return [(x * scale, y * scale) for x, y in (*outline, outline[0])]
