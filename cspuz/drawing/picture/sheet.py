"""Lays out boards with their captions, banks and legends on one sheet."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from textwrap import wrap
from typing import NamedTuple

from cspuz.drawing.diagram import Diagram
from cspuz.drawing.figures.figure import Mark, Stamp
from cspuz.drawing.figures.labels import LABEL
from cspuz.drawing.palette import INK, TEXT_SIZE
from cspuz.drawing.picture.board import BoardPicture
from cspuz.drawing.picture.markers import draw_markers
from cspuz.drawing.shapes import Pen, Point, Shape, box, text_width

CELL_PIXELS = 40
MARGIN = 0.45

_NOTE_SIZE = 0.44
_LEAST_WIDTH = 5.0
_RULES_SIZE = 0.33
_LEAST_RULES_WIDTH = 7.0
_UNFRAMED_GAP = 1.0
"""Further room between boards without a frame, whose dots would read as one grid."""


class Panel(NamedTuple):
    """Shapes, and where their origin lies on the sheet."""

    shapes: list[Shape]
    origin: Point


class Sheet(NamedTuple):
    panels: list[Panel]
    width: float
    height: float
    title: str


def sheet(diagrams: Iterable[Diagram]) -> Sheet:
    drawn, titles, gap = [], [], 0.0
    for diagram in diagrams:
        drawn.append(_panel(diagram))
        titles.append(diagram.caption)
        gap = gap if diagram.ruling.framed else _UNFRAMED_GAP
    count = len(drawn)
    per_row = count if count <= 3 else _columns([size for _, size in drawn])
    widths = [max(size[0] for _, size in drawn[column::per_row]) for column in range(per_row)]
    panels, top = [], 0.0
    for first in range(0, count, per_row or 1):
        row = drawn[first : first + per_row]
        for column, ((shapes, (x, y)), _) in enumerate(row):
            panels.append(Panel(shapes, (x + sum(widths[:column]) + column * gap, y + top)))
        top += max(size[1] for _, size in row)
    width = sum(widths) + gap * (per_row - 1)
    return Sheet(panels, width or 1, top or 1, "; ".join(filter(None, titles[:3])) or "Puzzle")


def swatch(kind: str) -> Sheet:
    """The marker of one kind of highlight, for a legend outside the picture."""
    pen = Pen([])
    draw_markers(pen, box(0.3, 0.3), [kind])
    return Sheet([Panel(pen.shapes, (0.4, 0.4))], 0.8, 0.8, kind)


def _columns(sizes: Sequence[Point]) -> int:
    """The number of panels to a row that makes the sheet a little wider than tall."""
    widths, heights = zip(*sizes)
    return max(1, min(len(sizes), round(math.sqrt(1.3 * len(sizes) * sum(heights) / sum(widths)))))


def _panel(diagram: Diagram) -> tuple[Panel, Point]:
    """A diagram's shapes with their origin in a box of their own, and the size of that box."""
    pen = Pen([])
    (left, top), (right, bottom) = BoardPicture(diagram, pen).draw()
    room = max(right - left, _LEAST_WIDTH)
    if diagram.caption:
        top -= 0.75
        caption = _shortened(diagram.caption, 2 * room)
        size = max(0.3, min(_NOTE_SIZE, room / text_width(caption, 1)))
        pen.at(left, top + 0.2).label(caption, size, INK, left=True)
        right = max(right, left + text_width(caption, size))
    for notes in (diagram.items, diagram.highlight_kinds()):
        x, y = left, bottom + 0.35
        for note in notes:
            width, height = _item_size(note) if isinstance(note, Mark) else _legend_size(note)
            if x > left and x + width > left + room:
                x, y = left, bottom + 0.3
            centre = pen.at(x + width / 2, y + height / 2)
            if isinstance(note, Mark):
                _draw_item(centre, note)
                around = box(width / 2 + 0.12, height / 2 + 0.12)
                draw_markers(centre, around, diagram.item_highlights.get(note.position, ()))
            else:
                draw_markers(pen.at(x + 0.3, y + 0.3), box(0.3, 0.3), [note])
                pen.at(x + 0.8, y + 0.3).label(note, _NOTE_SIZE, INK, left=True)
            right, bottom = max(right, x + width), max(bottom, y + height)
            x += width + 0.35
    bottom += 0.2 * bool(diagram.rules)
    letters = int(max(room, _LEAST_RULES_WIDTH) / text_width("n", _RULES_SIZE))
    for number, rule in enumerate(diagram.rules):
        for line in wrap(rule, letters, break_on_hyphens=False):
            pen.at(left, bottom + 0.25).label(line, _RULES_SIZE, INK, bold=not number, left=True)
            right, bottom = max(right, left + text_width(line, _RULES_SIZE)), bottom + 0.46
    extent = right - left + 2 * MARGIN, bottom - top + 2 * MARGIN
    return Panel(pen.shapes, (MARGIN - left, MARGIN - top)), extent


def _shortened(caption: str, room: float) -> str:
    longest = int(room / text_width("n", _NOTE_SIZE))
    return caption if len(caption) <= longest else caption[: longest - 3] + "..."


def _legend_size(kind: str) -> Point:
    return 0.8 + text_width(kind, _NOTE_SIZE), 0.6


def _item_size(mark: Mark) -> Point:
    if mark.figure.size:
        return mark.figure.size(mark)
    return text_width(mark.label, TEXT_SIZE) + 0.9 * (mark.figure is not LABEL), 0.8


def _draw_item(pen: Pen, mark: Mark) -> None:
    if not mark.figure.size:
        width, _ = _item_size(mark)
        pen.at(-width / 2, 0).label(mark.label, TEXT_SIZE, INK, bold=True, left=True)
        pen, mark = pen.at(width / 2 - 0.42, 0), mark._replace(glyph=mark.glyph._replace(text=()))
    if mark.figure.paint:
        mark.figure.paint(Stamp(pen, mark))
