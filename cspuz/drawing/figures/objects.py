"""Things that stand in a cell, and pieces beside the board."""

from __future__ import annotations

from cspuz.drawing.figures.circles import ring_text
from cspuz.drawing.figures.figure import Figure, Mark, Stamp, Text
from cspuz.drawing.figures.fills import TINTS
from cspuz.drawing.palette import ANSWER, COLOURS, HAIRLINE, INK, OUTLINE, PAPER
from cspuz.drawing.shapes import Point, arc, box

_PIECE_CELL = 0.36


def _paint_bulb(stamp: Stamp) -> None:
    colour = stamp.mark.glyph.colour
    if colour:
        stamp.pen.disc(0.3, COLOURS[colour])
        stamp.pen.label(colour[0].upper(), 0.38, PAPER, bold=True)
    else:
        stamp.pen.lines(
            zip(arc((0, 0), 0.3, 22.5, 337.5, 7), arc((0, 0), 0.38, 22.5, 337.5, 7)), ANSWER, 0.04
        )
        stamp.pen.disc(0.21, "#ffd84d", ANSWER, 0.05)


BULB = Figure("bulb", ("✶", "*"), _paint_bulb, bulky=True)


def _paint_star(stamp: Stamp) -> None:
    tips, notches = arc((0, 0.03), 0.4, -90, 198, 4), arc((0, 0.03), 0.17, -54, 234, 4)
    stamp.pen.polygon([point for pair in zip(tips, notches) for point in pair], stamp.ink)


STAR = Figure("star", ("★", "*"), _paint_star, bulky=True)


def _paint_tree(stamp: Stamp) -> None:
    stamp.pen.at(0, 0.24).polygon(box(0.06, 0.16), INK)
    crown = [
        *arc((-0.17, 0.02), 0.17, 90, 265),
        *arc((0, -0.17), 0.2, 180, 360),
        *arc((0.17, 0.02), 0.17, 275, 450),
    ]
    stamp.pen.polygon(crown, "#58b368", INK, OUTLINE)


TREE = Figure("tree", ("♣", "T"), _paint_tree)


def _paint_tent(stamp: Stamp) -> None:
    stamp.pen.polygon([(0, -0.32), (0.36, 0.3), (-0.36, 0.3)], TINTS["blue"].colour, ANSWER, OUTLINE)
    stamp.pen.polygon([(0, -0.02), (0.13, 0.3), (-0.13, 0.3)], ANSWER)


TENT = Figure("tent", ("▲", "A"), _paint_tent)


def _paint_sun(stamp: Stamp) -> None:
    stamp.pen.lines(zip(arc((0, 0), 0.3, 0, 330, 11), arc((0, 0), 0.38, 0, 330, 11)), INK, 0.035)
    stamp.pen.disc(0.23, "#ffe27a", INK, OUTLINE)


SUN = Figure("sun", ("☼", "S"), _paint_sun, under_lines=True)


def _paint_moon(stamp: Stamp) -> None:
    stamp.pen.polygon([*arc((0, 0), 0.35, -90, 150, 20), *arc((-0.15, -0.09), 0.3, 120, -60, 16)], INK)


MOON = Figure("moon", ("☾", "M"), _paint_moon, under_lines=True)


def _paint_triangle(stamp: Stamp) -> None:
    stamp.pen.polygon([(0, -0.32), (0.33, 0.27), (-0.33, 0.27)], PAPER, stamp.ink, OUTLINE)


TRIANGLE = Figure("triangle", ("△", "A"), _paint_triangle)


def _paint_bomb(stamp: Stamp) -> None:
    stamp.pen.lines([[(0.2, -0.2), (0.29, -0.34), (0.4, -0.36)]], INK, 0.06)
    stamp.pen.at(0.4, -0.36).disc(0.06, "#f08a24")
    stamp.pen.disc(0.34, INK)
    stamp.write(0.48, 0.54, colour=PAPER)


BOMB = Figure("bomb", ring_text, _paint_bomb)


def _paint_boulder(stamp: Stamp) -> None:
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


BOULDER = Figure("boulder", ("◆", "@"), _paint_boulder)


def _piece_text(mark: Mark) -> Text:
    rows = "\n".join("".join("##" if char == "#" else "  " for char in row) for row in mark.glyph.text)
    return rows.replace("#", "█"), rows


def _piece_size(mark: Mark) -> Point:
    rows = mark.glyph.text
    return _PIECE_CELL * max(map(len, rows), default=0), _PIECE_CELL * len(rows)


def _paint_piece(stamp: Stamp) -> None:
    width, height = _piece_size(stamp.mark)
    square = box(_PIECE_CELL / 2, _PIECE_CELL / 2)
    for y, row in enumerate(stamp.mark.glyph.text):
        for x in (x for x, char in enumerate(row) if char == "#"):
            cell = stamp.pen.at((x + 0.5) * _PIECE_CELL - width / 2, (y + 0.5) * _PIECE_CELL - height / 2)
            cell.polygon(square, INK, PAPER, HAIRLINE)


PIECE = Figure("piece", _piece_text, _paint_piece, size=_piece_size)
