"""Circles, dots and rings."""

from __future__ import annotations

from cspuz.drawing.figures.arrows import POINTERS
from cspuz.drawing.figures.figure import Figure, Mark, Ruling, Stamp, Text
from cspuz.drawing.figures.labels import raised_text
from cspuz.drawing.palette import ANSWER, COLOURS, INK, OUTLINE, PAPER
from cspuz.genre.places import Place, Seat

_CIRCLES = {"white": ("○", "O"), "black": ("●", "@"), "grey": ("◍", "G")}


def _circle_text(mark: Mark) -> Text:
    colour = mark.glyph.colour or "white"
    fancy, plain = _CIRCLES.get(colour, ("○" + colour[0], "O" + colour[0]))
    return fancy + mark.label, plain + mark.label


def _paint_disc(stamp: Stamp, radius: float) -> None:
    mark = stamp.mark
    ink = INK if mark.given else ANSWER
    fill = ink if mark.glyph.colour == "black" else COLOURS[mark.glyph.colour or "white"]
    stamp.pen.disc(radius, fill, stamp.ink, OUTLINE)
    stamp.write(0.5, 0.56, colour=PAPER if fill == ink else ink)


def _paint_circle(stamp: Stamp) -> None:
    _paint_disc(stamp, 0.35 if stamp.mark.given and stamp.mark.place is not Place.VERTEX else 0.27)


def _paint_dot(stamp: Stamp) -> None:
    _paint_disc(stamp, 0.17 if stamp.mark.place is Place.POINT else 0.12)


CIRCLE = Figure("circle", _circle_text, _paint_circle, under_lines=True)
DOT = Figure("dot", _circle_text, _paint_dot)


def ring_text(mark: Mark) -> Text:
    if not mark.label:
        return _CIRCLES["white"]
    if mark.place is Place.EDGE:
        return raised_text(mark)
    return f"({mark.label})" if mark.place.seat is Seat.CELL else mark.label


def _paint_ring(stamp: Stamp) -> None:
    radius = 0.27 if stamp.mark.place.seat is not Seat.CELL else 0.32 if stamp.bare else 0.39
    stamp.pen.disc(radius, PAPER, INK, OUTLINE)
    stamp.write(1.4 * radius, 1.55 * radius, colour=INK)


RING = Figure("ring", ring_text, _paint_ring)


def _dotted_ring_text(mark: Mark) -> Text:
    fancy, plain = POINTERS[mark.glyph.direction]
    return (mark.label or "○") + fancy, (mark.label or "O") + plain


def _paint_dotted_ring(stamp: Stamp) -> None:
    _paint_ring(stamp)
    if stamp.mark.glyph.direction:
        stamp.aimed.at(0.32, 0).disc(0.115, INK)


DOTTED_RING = Figure(
    "dotted-ring", _dotted_ring_text, _paint_dotted_ring, directions=POINTERS, ruling=Ruling.CENTRES
)
