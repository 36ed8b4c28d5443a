"""Yosenabe. Pots are the layer "tint", their numbers "total", and the circles "number"."""

from __future__ import annotations

from typing import Any

from urlcodecs.format import Format
from urlcodecs.formats._tinted import TintedCells
from urlcodecs.puzzle import UNKNOWN, Puzzle
from urlcodecs.puzzlink import Alphabet, Body, LongTokens, Piece, UrlFormat, binary
from urlcodecs.puzzlink.alphabet import DIGITS, digit_words
from urlcodecs.pzprv3 import Clue, FileFormat, Since, lines, pencil_marks, shapes

_LAYERS = {"-": "number", "i": "total", "g": "total"}


def _spell(clue: tuple[str, Any]) -> str | None:
    layer, value = clue
    if value not in range(256):
        return None
    return f"-{value:02x}" if layer == "number" else f"i{value:x}" if value < 16 else f"g{value:02x}"


_CLUES = Alphabet(
    DIGITS[19:],
    {**{digit: ("number", value) for digit, value in digit_words(16).items()}, "h": ("total", UNKNOWN)},
    LongTokens("[-g][0-9a-f]{2}|i[0-9a-f]", lambda token: (_LAYERS[token[0]], int(token[1:], 16)), _spell),
)


class _Numbers(Piece):
    def read(self, body: Body) -> None:
        for cell, (layer, value) in _CLUES.read(body, body.board.cells).items():
            body.clues[layer][cell] = value

    def write(self, puzzle: Puzzle) -> str:
        clues = {cell: (name, value) for name in ("total", "number") for cell, value in puzzle[name].items()}
        return _CLUES.write(clues, puzzle.board.cells)


FORMAT = Format(
    "yosenabe",
    url=UrlFormat("yosenabe", binary("tint"), _Numbers()),
    file=FileFormat(
        "yosenabe",
        TintedCells(shapes.cells, Clue("number", {"o": UNKNOWN}, numbers="o"), Clue("total", numbers="")),
        lines(),
        Since(1, pencil_marks()),
        version=1,
    ),
    layers=("number", "total", "tint"),
)
