"""Boards with their captions, banks and legends, side by side."""

from __future__ import annotations

from cspuz.drawing.figure import Figure, Mark
from cspuz.drawing.scene import Scenes
from cspuz.drawing.staging import figures
from cspuz.drawing.text.alphabet import BRACKETS, GIVEN, Alphabet
from cspuz.drawing.text.canvas import Canvas, flowed
from cspuz.drawing.text.hexagonal import hexagonal_text
from cspuz.drawing.text.square import SquareText
from urlcodecs.geometry import Grid

_LEAST_BANK_WIDTH = 40


def page(scenes: Scenes, *, colour: bool, ascii: bool, width: int) -> str:
    text = flowed([_panel(figure, ascii) for figure in figures(scenes)], width, gap=4).text(colour)
    return text.encode("ascii", "replace").decode() if ascii else text


def _panel(figure: Figure, ascii: bool) -> Canvas:
    alphabet, panel = Alphabet(figure, ascii), Canvas()
    if figure.caption:
        panel.put(
            0, 0, figure.caption.encode("ascii", "replace").decode() if ascii else figure.caption, GIVEN
        )
    square = isinstance(figure.board, Grid)
    board = SquareText(figure, alphabet).draw() if square else hexagonal_text(figure, alphabet)
    panel.paste(panel.height, 0, board)
    room = max(board.width, _LEAST_BANK_WIDTH)
    items = [_item(mark, alphabet, figure.item_highlights.get(mark.position)) for mark in figure.items]
    panel.paste(panel.height, 0, flowed(items, room, gap=2))
    panel.paste(panel.height, 0, flowed([_legend(kind) for kind in figure.highlight_kinds()], room, gap=2))
    return panel


def _item(mark: Mark, alphabet: Alphabet, kinds: list[str] | None) -> Canvas:
    if mark.glyph.shape == "piece":
        solid = alphabet.fill("shade") * 2
        lines = ["".join(solid if char == "#" else "  " for char in row) for row in mark.glyph.text]
    else:
        lines = [alphabet.label([mark])]
    canvas = Canvas()
    for row, line in enumerate(lines):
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
