"""How each glyph that stands on one spot is drawn."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from cspuz.drawing.figure import Mark
from cspuz.drawing.picture.palette import (
    ANSWER,
    COLOURS,
    DARK_FILLS,
    FILLS,
    INK,
    LINE,
    NOTE,
    OUTLINE,
    PAPER,
    fill_colour,
)
from cspuz.drawing.picture.shapes import Pen, Point, arc, box
from cspuz.genre.places import Place
from urlcodecs.geometry import Direction

TEXT_SIZE = 0.62
_CORNERS = {"nw": (-1, -1), "ne": (1, -1), "sw": (-1, 1), "se": (1, 1)}
_CLUSTERS: dict[int, list[Point]] = {
    2: [(-0.19, -0.17), (0.19, 0.17)],
    3: [(-0.24, -0.19), (0, 0.2), (0.24, -0.19)],
    4: [(0, -0.26), (-0.28, 0), (0.28, 0), (0, 0.26)],
}


class Stamp(NamedTuple):
    """A mark, a pen at its spot, and what it needs to know of its surroundings."""

    pen: Pen
    mark: Mark
    ground: str | None = None
    """The name of the fill beneath it."""
    crossed: bool = False
    """Whether a line runs into its spot."""
    shared: bool = False
    """Whether another mark also wants the middle of the spot."""
    bare: bool = False
    """Whether the board has no grid, so that lines between neighbours need room to show."""

    @property
    def ink(self) -> str:
        return PAPER if self.ground in DARK_FILLS else INK if self.mark.given else ANSWER

    @property
    def aimed(self) -> Pen:
        """A pen whose x axis points the way that the glyph does."""
        direction = Direction(self.mark.glyph.direction or Direction.RIGHT)
        return self.pen.towards(direction.dx, direction.dy)

    def write(self, size: float, room: float, x: float = 0, y: float = 0, colour: str | None = None) -> None:
        text = ",".join(self.mark.glyph.text)
        self.pen.at(x, y).label(text, size, colour or self.ink, bold=self.mark.given, room=room)


def _text(stamp: Stamp) -> None:
    pen, mark, entries = stamp.pen, stamp.mark, stamp.mark.glyph.text
    if not entries:
        return
    if mark.place is Place.ROOM or (stamp.shared and mark.given):
        corner = pen.at(-0.42, -0.25)
        corner.label(",".join(entries), 0.38, stamp.ink, bold=mark.given, room=0.8, left=True)
    elif mark.place not in (Place.CELL, Place.OUTSIDE, Place.ITEM):
        pen.disc(0.2, PAPER)
        stamp.write(0.5, 0.5)
    elif len(entries) == 1:
        if stamp.crossed:
            pen.disc(0.34, fill_colour(stamp.ground))
        shift = 0.1 * stamp.shared
        stamp.write(TEXT_SIZE - shift, 0.64 if stamp.crossed else 0.82, shift, shift)
    else:
        count = len(entries)
        places = _CLUSTERS.get(count) or arc((0, 0), 0.31, -90, 270, count)
        for entry, (x, y) in zip(entries, places):
            size = {2: 0.48, 3: 0.42, 4: 0.37}.get(count, 0.26)
            pen.at(x, y).label(entry, size, stamp.ink, bold=mark.given, room=size)


def _circle(stamp: Stamp) -> None:
    mark = stamp.mark
    ink = INK if mark.given else ANSWER
    fill = ink if mark.glyph.colour == "black" else COLOURS.get(mark.glyph.colour or "white", PAPER)
    radius = 0.35 if mark.given else 0.27
    if mark.glyph.shape == "dot":
        radius = 0.17 if mark.place is Place.POINT else 0.12
    stamp.pen.disc(radius, fill, stamp.ink, OUTLINE)
    stamp.write(0.5, 0.56, colour=PAPER if fill == ink else ink)


def _ring(stamp: Stamp) -> None:
    radius = 0.27 if stamp.mark.place is not Place.CELL else 0.32 if stamp.bare else 0.39
    stamp.pen.disc(radius, PAPER, INK, OUTLINE)
    stamp.write(1.4 * radius, 1.55 * radius, colour=INK)


def _dotted_ring(stamp: Stamp) -> None:
    _ring(stamp)
    if stamp.mark.glyph.direction:
        stamp.aimed.at(0.32, 0).disc(0.115, INK)


def _shaft(pen: Pen, half_length: float, barb: float, colour: str) -> None:
    neck = half_length - 2 * barb
    pen.lines([[(-half_length, 0), (neck, 0)]], colour, barb / 2)
    pen.polygon([(half_length + 0.03, 0), (neck, -barb), (neck, barb)], colour)


def _arrow(stamp: Stamp) -> None:
    glyph = stamp.mark.glyph
    if not glyph.direction:
        _text(stamp)
    elif not glyph.text:
        _shaft(stamp.aimed, 0.31, 0.16, stamp.ink)
    else:
        way = Direction(glyph.direction)
        beside = stamp.pen.at(0.3, 0) if way.dy else stamp.pen.at(0, -0.29)
        _shaft(beside.towards(way.dx, way.dy), 0.3, 0.1, stamp.ink)
        stamp.write(0.56, 0.58 if way.dy else 0.8, -0.11 * abs(way.dy), 0.12 * abs(way.dx))


def _tower(stamp: Stamp) -> None:
    frame = box(0.5, 0.5)
    stamp.pen.lines([[*frame, frame[0]]], INK, 0.07)
    _arrow(stamp)


def _sum(stamp: Stamp) -> None:
    stamp.pen.lines([[(-0.47, -0.47), (0.47, 0.47)]], PAPER, 0.03)
    side = 1 if stamp.mark.glyph.direction == Direction.RIGHT else -1
    stamp.write(0.37, 0.45, 0.2 * side, -0.24 * side)


def _bulb(stamp: Stamp) -> None:
    colour = stamp.mark.glyph.colour
    if colour:
        stamp.pen.disc(0.3, COLOURS.get(colour, ANSWER))
        stamp.pen.label(colour[0].upper(), 0.38, PAPER, bold=True)
    else:
        stamp.pen.lines(
            zip(arc((0, 0), 0.3, 22.5, 337.5, 7), arc((0, 0), 0.38, 22.5, 337.5, 7)), ANSWER, 0.04
        )
        stamp.pen.disc(0.21, "#ffd84d", ANSWER, 0.05)


def _star(stamp: Stamp) -> None:
    tips, notches = arc((0, 0.03), 0.4, -90, 198, 4), arc((0, 0.03), 0.17, -54, 234, 4)
    stamp.pen.polygon([point for pair in zip(tips, notches) for point in pair], stamp.ink)


def _tree(stamp: Stamp) -> None:
    stamp.pen.at(0, 0.24).polygon(box(0.06, 0.16), INK)
    crown = [
        *arc((-0.17, 0.02), 0.17, 90, 265),
        *arc((0, -0.17), 0.2, 180, 360),
        *arc((0.17, 0.02), 0.17, 275, 450),
    ]
    stamp.pen.polygon(crown, "#58b368", INK, OUTLINE)


def _tent(stamp: Stamp) -> None:
    stamp.pen.polygon([(0, -0.32), (0.36, 0.3), (-0.36, 0.3)], FILLS["blue"], ANSWER, OUTLINE)
    stamp.pen.polygon([(0, -0.02), (0.13, 0.3), (-0.13, 0.3)], ANSWER)


def _sun(stamp: Stamp) -> None:
    stamp.pen.lines(zip(arc((0, 0), 0.3, 0, 330, 11), arc((0, 0), 0.38, 0, 330, 11)), INK, 0.035)
    stamp.pen.disc(0.23, "#ffe27a", INK, OUTLINE)


def _moon(stamp: Stamp) -> None:
    stamp.pen.polygon([*arc((0, 0), 0.35, -90, 150, 20), *arc((-0.15, -0.09), 0.3, 120, -60, 16)], INK)


def _triangle(stamp: Stamp) -> None:
    stamp.pen.polygon([(0, -0.32), (0.33, 0.27), (-0.33, 0.27)], PAPER, stamp.ink, OUTLINE)


def _bomb(stamp: Stamp) -> None:
    stamp.pen.lines([[(0.2, -0.2), (0.29, -0.34), (0.4, -0.36)]], INK, 0.06)
    stamp.pen.at(0.4, -0.36).disc(0.06, "#f08a24")
    stamp.pen.disc(0.34, INK)
    stamp.write(0.48, 0.54, colour=PAPER)


def _boulder(stamp: Stamp) -> None:
    points = [
        (-0.37, 0.12),
        (-0.24, -0.22),
        (0.05, -0.34),
        (0.3, -0.17),
        (0.38, 0.16),
        (0.2, 0.32),
        (-0.24, 0.32),
    ]
    stamp.pen.polygon(points, COLOURS["grey"], INK, OUTLINE)


def _head(stamp: Stamp) -> None:
    stamp.aimed.polygon([(0.34, 0), (-0.16, -0.27), (-0.16, 0.27)], stamp.ink)


def _slope(stamp: Stamp) -> None:
    rise = 0.5 if stamp.mark.glyph.direction == "slash" else -0.5
    stamp.pen.lines([[(-0.5, rise), (0.5, -rise)]], stamp.ink, 0.09)


def _half(stamp: Stamp) -> None:
    x, y = (sign / 2 for sign in _CORNERS[stamp.mark.glyph.direction or "nw"])
    stamp.pen.polygon([(x, y), (-x, y), (x, -y)], FILLS["shade"])


def _turns(stamp: Stamp) -> None:
    for corner in (stamp.mark.glyph.direction or "").split():
        x, y = _CORNERS[corner]
        start = {"nw": 0, "ne": 90, "se": 180, "sw": 270}[corner]
        stamp.pen.lines([arc((x / 2, y / 2), 0.5, start, start + 90)], ANSWER, LINE)


def _blank(stamp: Stamp) -> None:
    if stamp.mark.place is not Place.CELL:
        stamp.pen.lines([[(-0.08, -0.08), (0.08, 0.08)], [(-0.08, 0.08), (0.08, -0.08)]], NOTE, 0.04)
    elif not stamp.crossed:
        shift = 0.34 * stamp.shared
        stamp.pen.at(shift, shift).disc(0.075, ANSWER)


def _unknown(stamp: Stamp) -> None:
    """A shape that only some other package knows is named, so that it is not lost."""
    glyph = stamp.mark.glyph
    stamp.pen.label(" ".join([*glyph.text, glyph.shape or ""]), TEXT_SIZE, stamp.ink, room=0.85)


Painter = Callable[[Stamp], None]

_UNDER_LINES: dict[str | None, Painter] = {"circle": _circle, "sun": _sun, "moon": _moon, "half": _half}
_AMONG_LINES: dict[str | None, Painter] = {"slant": _slope, "diagonal": _slope, "turns": _turns}
_OVER_LINES: dict[str | None, Painter] = {
    None: _text,
    "dot": _circle,
    "ring": _ring,
    "dotted-ring": _dotted_ring,
    "arrow": _arrow,
    "tower": _tower,
    "sum": _sum,
    "bulb": _bulb,
    "star": _star,
    "tree": _tree,
    "tent": _tent,
    "triangle": _triangle,
    "bomb": _bomb,
    "boulder": _boulder,
    "head": _head,
    "blank": _blank,
}
_PAINTERS = {**_UNDER_LINES, **_AMONG_LINES, **_OVER_LINES}


def is_under_lines(mark: Mark) -> bool:
    return mark.glyph.shape in _UNDER_LINES or mark.glyph.shape in _AMONG_LINES


def paint(stamp: Stamp) -> None:
    _PAINTERS.get(stamp.mark.glyph.shape, _unknown)(stamp)
