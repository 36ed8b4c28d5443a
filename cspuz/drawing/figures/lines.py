"""Walls, links, and what runs from corner to corner of a cell."""

from __future__ import annotations

from dataclasses import replace

from cspuz.drawing.figures.figure import DOUBLE, LIGHT, Figure, Line, Mark, Ruling, Stamp, Text
from cspuz.drawing.figures.fills import SHADE
from cspuz.drawing.palette import ANSWER, LINE
from cspuz.drawing.shapes import arc

WALL = Figure("wall", "", None, line=Line(along=True, width=0.08, weight=LIGHT), ruling=Ruling.DASHED)
FENCE = Figure("fence", "", None, line=Line(along=True), ruling=Ruling.DOTS)
LINK = Figure("link", "", None, line=Line())
BRIDGE = Figure("bridge", "", None, line=Line(width=0.08), ruling=Ruling.NONE)
DOUBLE_BRIDGE = replace(
    BRIDGE, name="double-bridge", line=Line(width=0.08, weight=DOUBLE, offsets=(-0.12, 0.12))
)

_CORNERS = {"nw": (-1, -1), "ne": (1, -1), "sw": (-1, 1), "se": (1, 1)}
_SLOPES: dict[str | None, Text] = {"slash": ("╱", "/"), "backslash": ("╲", "\\")}
_TWO_TURNS: dict[str | None, Text] = {"nw se": _SLOPES["slash"], "ne sw": _SLOPES["backslash"]}
_HALVES: dict[str | None, Text] = {
    "nw": ("█◤ ", "#/ "),
    "ne": (" ◥█", " \\#"),
    "sw": ("█◣ ", "#\\ "),
    "se": (" ◢█", " /#"),
}


def _slope_text(mark: Mark) -> Text:
    return _SLOPES[mark.glyph.direction]


def _paint_slope(stamp: Stamp) -> None:
    rise = 0.5 if stamp.mark.glyph.direction == "slash" else -0.5
    stamp.pen.lines([[(-0.5, rise), (0.5, -rise)]], stamp.ink, 0.09)


SLANT = Figure("slant", _slope_text, _paint_slope, directions=_SLOPES, ruling=Ruling.DASHED, under_lines=True)
DIAGONAL = replace(SLANT, name="diagonal", ruling=Ruling.NONE)


def _paint_half(stamp: Stamp) -> None:
    x, y = (sign / 2 for sign in _CORNERS[str(stamp.mark.glyph.direction)])
    stamp.pen.polygon([(x, y), (-x, y), (x, -y)], SHADE.colour)


HALF = Figure(
    "half", lambda mark: _HALVES[mark.glyph.direction], _paint_half, directions=_HALVES, under_lines=True
)


def _paint_turns(stamp: Stamp) -> None:
    for corner in str(stamp.mark.glyph.direction).split():
        x, y = _CORNERS[corner]
        start = {"nw": 0, "ne": 90, "se": 180, "sw": 270}[corner]
        stamp.pen.lines([arc((x / 2, y / 2), 0.5, start, start + 90)], ANSWER, LINE)


TURNS = Figure(
    "turns",
    lambda mark: _TWO_TURNS.get(mark.glyph.direction, ""),
    _paint_turns,
    directions=(*_CORNERS, *_TWO_TURNS),
    under_lines=True,
    ends_lines=True,
)
