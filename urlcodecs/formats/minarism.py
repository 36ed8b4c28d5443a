"""Minarism. A sign is kept as the direction in which its tip points, which is towards the smaller number."""

from dataclasses import replace
from typing import Any

from urlcodecs.format import Format
from urlcodecs.geometry import DOWN, LEFT, RIGHT, UP, Direction, Edge
from urlcodecs.puzzle import UNKNOWN, Layer, Marks, Puzzle
from urlcodecs.puzzlink import Alphabet, Body, Piece, UrlFormat
from urlcodecs.puzzlink.alphabet import DIGITS, WIDE_NUMBERS, digit_words
from urlcodecs.pzprv3 import Clue, FileFormat, Sheet, Table, answer_numbers, shapes

_BACK, _FORTH = "back", "forth"
_ALPHABET = Alphabet(DIGITS[18:], {**digit_words(16), "g": _BACK, "h": _FORTH}, WIDE_NUMBERS)


def _ways(edge: Edge) -> dict[str, Direction]:
    return {_BACK: LEFT, _FORTH: RIGHT} if edge[0][0] == edge[1][0] else {_BACK: UP, _FORTH: DOWN}


def _store(clues: dict[str, Any], values: Layer) -> None:
    clues["sign"] = {edge: _ways(edge)[value] for edge, value in values.items() if value in (_BACK, _FORTH)}
    clues["difference"] = {edge: value for edge, value in values.items() if edge not in clues["sign"]}


def _values(puzzle: Puzzle) -> Layer:
    signs = {edge: _BACK if way in (LEFT, UP) else _FORTH for edge, way in puzzle["sign"].items()}
    return {**puzzle["difference"], **signs}


class _Edges(Piece):
    def read(self, body: Body) -> None:
        _store(body.clues, _ALPHABET.read(body, body.grid.edges))

    def write(self, puzzle: Puzzle) -> str:
        return _ALPHABET.write(_values(puzzle), puzzle.grid.edges)


def _old_edges(body: Body) -> None:
    """The side to the right of every cell, and then the one below, where the two signs trade letters."""
    right, below = ([way.edge(cell) for cell in body.grid.cells] for way in (RIGHT, DOWN))
    if "/" in body.text.rstrip("/"):
        values = _ALPHABET.read(body, right)
        body.at += body.text.startswith("/", body.at)
        values |= _ALPHABET.read(body, below)
    else:
        values = _ALPHABET.read(body, right + below)
    traded = {_BACK: _FORTH, _FORTH: _BACK}
    values |= {edge: traded[values[edge]] for edge in below if values.get(edge) in traded}
    body.spilled |= not set(body.grid.edges).issuperset(values)
    _store(body.clues, {edge: values[edge] for edge in body.grid.edges if edge in values})


class _EdgeTable(Table):
    def read(self, sheet: Sheet) -> None:
        super().read(sheet)
        _store(sheet.clues, sheet.clues.pop("edge", {}))

    def write(self, puzzle: Puzzle, marks: Marks) -> list[str]:
        return super().write(replace(puzzle, clues={"edge": _values(puzzle)}, layers=None), marks)


FORMAT = Format(
    "minarism",
    url=UrlFormat("minarism", _Edges(), old=_old_edges),
    file=FileFormat(
        "minarism",
        _EdgeTable(
            shapes.edges, Clue("edge", {"a": _BACK, "b": _FORTH, ".": UNKNOWN}, numbers=""), blank="0"
        ),
        answer_numbers(),
    ),
    layers=("sign", "difference"),
)
