"""Upright and level bars through whole cells, which may cross."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from cspuz.drawing.figures import Figure, Stamp
from cspuz.drawing.palette import LINE
from cspuz.genre import Answer, AnswerLayer, Glyph, Model, Place, View, stock
from cspuz.genre.turns import Turn
from cspuz.vocabulary.layers import BoolLayer
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell


class Bar(NamedTuple):
    cells: tuple[Cell, ...]
    level: bool


def _covered(m: Model, puzzle: Puzzle) -> list[BoolLayer]:
    bar, cells = m.values("bar"), puzzle.board.cells
    return [
        BoolLayer.of(m, puzzle.board, {cell: bar.has(cell, kind) | bar.has(cell, "cross") for cell in cells})
        for kind in ("upright", "level")
    ]


def drawn_bars(puzzle: Puzzle, answer: Answer) -> dict[tuple[Cell, bool], Bar]:
    bars = {}
    for level, kind, lines in ((False, "upright", puzzle.grid.columns), (True, "level", puzzle.grid.rows)):
        covered = {cell for cell, value in answer["bar"].items() if value in (kind, "cross")}
        for line in lines:
            for cells in [tuple(run) for on, run in groupby(line, covered.__contains__) if on]:
                bars.update({(cell, level): Bar(cells, level) for cell in cells})
    return bars


COVERED: View[list[BoolLayer], None] = View("covered", _covered)
"""The cells of upright bars, and those of level ones."""

_STROKES: dict[str, list[tuple[float, float]]] = {
    "upright": [(0, -0.5), (0, 0.5)],
    "level": [(-0.5, 0), (0.5, 0)],
}
_TEXTS = {"upright": ("┃", "|"), "level": ("━━━", "---"), "cross": ("━╋━", "-+-")}


def _paint(stamp: Stamp) -> None:
    kind = stamp.mark.glyph.direction
    stamp.pen.lines([stroke for name, stroke in _STROKES.items() if kind in (name, "cross")], stamp.ink, LINE)


def turned_bar(turn: Turn, bar: str) -> str:
    return {"upright": "level", "level": "upright"}.get(bar, bar) if turn.transpose else bar


_BAR = Figure(
    "bar", lambda mark: _TEXTS[str(mark.glyph.direction)], _paint, directions=_TEXTS, under_lines=True
)


def bar_layer(kinds: Sequence[str | bool], clues: str) -> AnswerLayer:
    """The layer "bar", which is blank on these clues."""
    return AnswerLayer(
        "bar",
        Place.CELL,
        lambda bar: Glyph(shape=_BAR, direction=bar),
        kinds,
        False,
        stock.on_clues(False, clues),
        name_ja="棒",
        values_ja={"upright": "縦棒", "level": "横棒", "cross": "十字"},
        turned=turned_bar,
    )
