"""Figures that point up, down, left or right."""

from __future__ import annotations

from cspuz.drawing.figures.figure import Figure, Mark, Stamp, Text, prefixed
from cspuz.drawing.figures.labels import clear_ground, paint_label
from cspuz.drawing.palette import INK
from cspuz.drawing.shapes import Pen, box
from urlcodecs.geometry import Direction

ByDirection = dict[str | None, tuple[str, str]]

POINTERS: ByDirection = {
    "up": ("↑", "^"),
    "down": ("↓", "v"),
    "left": ("←", "<"),
    "right": ("→", ">"),
    None: ("", ""),
}
_HEADS: ByDirection = {"up": ("▲", "^"), "down": ("▼", "v"), "left": ("◀", "<"), "right": ("▶", ">")}


def _arrow_text(mark: Mark) -> Text:
    return prefixed(mark.label, POINTERS[mark.glyph.direction])


def _shaft(pen: Pen, half_length: float, barb: float, colour: str) -> None:
    neck = half_length - 2 * barb
    pen.lines([[(-half_length, 0), (neck, 0)]], colour, barb / 2)
    pen.polygon([(half_length + 0.03, 0), (neck, -barb), (neck, barb)], colour)


def _paint_arrow(stamp: Stamp) -> None:
    glyph = stamp.mark.glyph
    if not glyph.direction:
        paint_label(stamp)
    elif not glyph.text:
        _shaft(stamp.aimed, 0.31, 0.16, stamp.ink)
    else:
        if stamp.shared and stamp.mark.given:
            stamp = stamp._replace(pen=stamp.pen.at(-0.26, -0.25).scaled(0.55))
        else:
            clear_ground(stamp, 0.4)
        way = Direction(glyph.direction)
        beside = stamp.pen.at(0.3, 0) if way.dy else stamp.pen.at(0, -0.29)
        _shaft(beside.towards(way.dx, way.dy), 0.3, 0.1, stamp.ink)
        stamp.write(0.56, 0.58 if way.dy else 0.8, -0.11 * abs(way.dy), 0.12 * abs(way.dx))


def _paint_tower(stamp: Stamp) -> None:
    frame = box(0.5, 0.5)
    stamp.pen.lines([[*frame, frame[0]]], INK, 0.07)
    _paint_arrow(stamp)


def _paint_head(stamp: Stamp) -> None:
    stamp.aimed.polygon([(0.34, 0), (-0.16, -0.27), (-0.16, 0.27)], stamp.ink)


ARROW = Figure("arrow", _arrow_text, _paint_arrow, directions=POINTERS)
TOWER = Figure("tower", _arrow_text, _paint_tower, directions=POINTERS)
HEAD = Figure("head", lambda mark: _HEADS[mark.glyph.direction], _paint_head, directions=_HEADS)
