"""Marks that reach over the board, as text. Characters only sketch a slant, so they are listed too."""

from __future__ import annotations

from collections.abc import Callable

from cspuz.drawing.diagram import Diagram
from cspuz.drawing.text.alphabet import ANSWER, BRACKETS, Alphabet
from cspuz.drawing.text.canvas import Canvas
from cspuz.genre.places import Spot
from urlcodecs.puzzle import position_name

SPANS_HEADING = "Ends by row and column:"


def draw_spans(
    canvas: Canvas, diagram: Diagram, alphabet: Alphabet, slot: Callable[[Spot], tuple[int, int]]
) -> None:
    """`slot` gives a spot's row and column on the canvas."""
    for mark in diagram.spans:
        if not mark.figure.line:
            continue
        (top, left), (bottom, right) = map(slot, mark.place.ends(mark.position))
        down, across = bottom - top, right - left
        # A character is about twice as tall as it is wide.
        stroke = alphabet.slope(2 * down, across)
        level = stroke == alphabet.slope(0, 1)
        steps = abs(across if level else down)
        for step in range(1, steps):
            row, column = top + down * step / steps, left + across * step / steps
            canvas.put(round(row), round(column), stroke, "" if mark.given else ANSWER)


def listed_spans(diagram: Diagram, alphabet: Alphabet) -> list[Canvas]:
    labels = dict.fromkeys(diagram.span_highlights, " ?")
    for mark in diagram.spans:
        labels[mark.place, mark.position] = f" {alphabet.label([mark])}".rstrip()
    entries = []
    for span in sorted(labels, key=lambda span: tuple(span[0].ends(span[1]))):
        kinds = diagram.span_highlights.get(span)
        left, right, style = BRACKETS[kinds[-1]] if kinds else ("", "", "")
        entries.append(Canvas())
        entries[-1].put(0, 0, left + position_name(span[1]) + labels[span] + right, style)
    return entries
