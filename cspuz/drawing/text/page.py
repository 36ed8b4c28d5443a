"""Boards with their captions, banks and legends, side by side."""

from __future__ import annotations

from collections.abc import Iterable
from textwrap import wrap

from cspuz.drawing.diagram import Diagram
from cspuz.drawing.figures.figure import Mark
from cspuz.drawing.text.alphabet import BRACKETS, GIVEN, Alphabet
from cspuz.drawing.text.canvas import Canvas, flowed
from cspuz.drawing.text.spans import SPANS_HEADING, listed_spans
from cspuz.drawing.text.square import SquareText
from cspuz.drawing.text.staggered import StaggeredText
from urlcodecs.geometry import Grid

_LEAST_BANK_WIDTH = 40
_GAP = 4
_UNFRAMED_GAP = 8
"""Dots stand four columns apart, so two boards of them at the usual gap would read as one."""


def page(diagrams: Iterable[Diagram], *, colour: bool, ascii: bool, width: int) -> str:
    panels, gap = [], _GAP
    for diagram in diagrams:
        panels.append(_panel(diagram, ascii))
        gap = gap if diagram.ruling.framed else _UNFRAMED_GAP
    text = flowed(panels, width, gap=gap).text(colour)
    return text.encode("ascii", "replace").decode() if ascii else text


def _panel(diagram: Diagram, ascii: bool) -> Canvas:
    alphabet, panel = Alphabet(diagram, ascii), Canvas()
    if diagram.caption:
        panel.put(
            0, 0, diagram.caption.encode("ascii", "replace").decode() if ascii else diagram.caption, GIVEN
        )
    square = isinstance(diagram.board, Grid)
    board = (SquareText if square else StaggeredText)(diagram, alphabet).draw()
    panel.paste(panel.height, 0, board)
    room = max(board.width, _LEAST_BANK_WIDTH)
    if spans := listed_spans(diagram, alphabet):
        panel.put(panel.height, 0, SPANS_HEADING)
        panel.paste(panel.height, 0, flowed(spans, room, gap=2, row_gap=0))
    items = [_item(mark, alphabet, diagram.item_highlights.get(mark.position)) for mark in diagram.items]
    panel.paste(panel.height, 0, flowed(items, room, gap=2))
    panel.paste(panel.height, 0, flowed([_legend(kind) for kind in diagram.highlight_kinds()], room, gap=2))
    for line in (line for rule in diagram.rules for line in wrap(rule, room, break_on_hyphens=False)):
        panel.put(panel.height, 0, line.encode("ascii", "replace").decode() if ascii else line)
    return panel


def _item(mark: Mark, alphabet: Alphabet, kinds: list[str] | None) -> Canvas:
    canvas = Canvas()
    for row, line in enumerate(alphabet.label([mark]).split("\n")):
        if kinds:
            left, right, style = BRACKETS[kinds[-1]]
            canvas.put(row, 0, f"{left}{line}{right}", style)
        else:
            canvas.put(row, 0, line)
    return canvas


def _legend(kind: str) -> Canvas:
    left, right, style = BRACKETS[kind]
    canvas = Canvas()
    canvas.put(0, 0, f"{left} {right}", style)
    canvas.put(0, 4, kind)
    return canvas
