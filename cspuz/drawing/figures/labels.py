"""Numbers, letters and the player's notes."""

from __future__ import annotations

from collections.abc import Sequence

from cspuz.drawing.figures.figure import Figure, Mark, Stamp, Text
from cspuz.drawing.palette import ANSWER, NOTE, PAPER, TEXT_SIZE
from cspuz.drawing.shapes import Point, arc
from cspuz.genre.places import Seat
from urlcodecs.geometry import DOWN, RIGHT

_CLUSTERS: dict[int, list[Point]] = {
    2: [(-0.19, -0.17), (0.19, 0.17)],
    3: [(-0.24, -0.19), (0, 0.2), (0.24, -0.19)],
    4: [(0, -0.26), (-0.28, 0), (0.28, 0), (0, 0.26)],
}
_RAISED = str.maketrans("0123456789.", "⁰¹²³⁴⁵⁶⁷⁸⁹·")


def raised_text(mark: Mark) -> Text:
    """A number on an edge, which at full size would be read as that of a cell."""
    return mark.label.translate(_RAISED) or "○", mark.label or "O"


def clear_ground(stamp: Stamp, radius: float, x: float = 0, y: float = 0) -> None:
    """Hides any line that would strike through a label."""
    if stamp.crossed:
        stamp.pen.at(x, y).disc(radius, stamp.ground.colour if stamp.ground else PAPER)


def _label_text(mark: Mark) -> str:
    return (mark.fill.name[0].upper() if mark.fill and mark.fill.initialled else "") + mark.label


def paint_label(stamp: Stamp) -> None:
    pen, mark, entries = stamp.pen, stamp.mark, stamp.mark.glyph.text
    if not entries:
        return
    if mark.place.seat is Seat.CORNER or (stamp.shared and mark.given):
        pen.at(-0.42, -0.25).label(mark.label, 0.38, stamp.ink, bold=mark.given, room=0.8, left=True)
    elif mark.place.seat in (Seat.LINE, Seat.SPAN):
        pen.disc(0.2, PAPER)
        stamp.write(0.5, 0.5)
    elif len(entries) == 1:
        clear_ground(stamp, 0.34)
        shift = 0.1 * stamp.shared
        stamp.write(TEXT_SIZE - shift, 0.64 if stamp.crossed else 0.82, shift, shift)
    else:
        count = len(entries)
        places = _CLUSTERS.get(count) or arc((0, 0), 0.31, -90, 270, count)
        size = {2: 0.48, 3: 0.42, 4: 0.37}.get(count, 0.26)
        for x, y in places:
            clear_ground(stamp, size / 2, x, y)
        for entry, (x, y) in zip(entries, places):
            pen.at(x, y).label(entry, size, stamp.ink, bold=mark.given, room=size)


LABEL = Figure("label", _label_text, paint_label)
"""The figure of a glyph that names none."""

MEMBER = Figure("member", lambda mark: mark.label or ("·", "."), None)
"""A region's name in a cell where only text, which may have no colour, needs it."""


def _sums_text(marks: Sequence[Mark]) -> str:
    sums = {mark.glyph.direction: mark.label for mark in marks if mark.label}
    return f"{sums.get(DOWN, '')}\\{sums.get(RIGHT, '')}" if sums else ""


def _paint_sum(stamp: Stamp) -> None:
    stamp.pen.lines([[(-0.47, -0.47), (0.47, 0.47)]], PAPER, 0.03)
    side = 1 if stamp.mark.glyph.direction == RIGHT else -1
    stamp.write(0.37, 0.45, 0.2 * side, -0.24 * side)


SUM = Figure("sum", "", _paint_sum, directions=(RIGHT, DOWN), banded=True, joint_text=_sums_text)


def _blank_text(mark: Mark) -> Text:
    return "•" if mark.place.seat is Seat.CELL else "×", "x"


def _paint_blank(stamp: Stamp) -> None:
    if stamp.mark.place.seat is not Seat.CELL:
        stamp.pen.lines([[(-0.08, -0.08), (0.08, 0.08)], [(-0.08, 0.08), (0.08, -0.08)]], NOTE, 0.04)
    elif not stamp.crossed:
        shift = 0.34 * stamp.shared
        stamp.pen.at(shift, shift).disc(0.075, ANSWER)


BLANK = Figure("blank", _blank_text, _paint_blank)
"""The player's note that a position stays empty."""
