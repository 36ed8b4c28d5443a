"""Evolmino. The layer "arrow" has, on each edge that an arrow crosses, the way that it runs."""

from dataclasses import replace
from typing import Any

from urlcodecs.format import Format
from urlcodecs.geometry import DOWN, LEFT, RIGHT, UP, Direction, Edge
from urlcodecs.puzzle import Marks, Puzzle
from urlcodecs.puzzlink import Body, Piece, UrlFormat, circles
from urlcodecs.puzzlink.alphabet import DIGITS
from urlcodecs.pzprv3 import Clue, FileFormat, Mark, Sheet, Table, shapes

_LONGEST_GAP = 35


def _is_backward(way: Direction) -> bool:
    return way in (UP, LEFT)


def _way_across(edge: Edge, backward: bool) -> Direction:
    forward = RIGHT if edge[0][0] == edge[1][0] else DOWN
    return forward.opposite if backward else forward


def _split(clues: dict[str, Any]) -> None:
    kinds = clues.pop("cell", {})
    for layer in ("hole", "square"):
        clues[layer] = {cell: True for cell, kind in kinds.items() if kind == layer}


class _Cells(Piece):
    kinds = circles("cell", ("hole", "square"))

    def read(self, body: Body) -> None:
        self.kinds.read(body)
        _split(body.clues)

    def write(self, puzzle: Puzzle) -> str:
        kinds = {cell: layer for layer in ("hole", "square") for cell in puzzle[layer]}
        return self.kinds.write(replace(puzzle, clues={"cell": kinds}, layers=None))


class _Steps(Piece):
    """The edges crossed backward, or forward: a digit for the gap before each, and `z` for a gap alone."""

    def __init__(self, backward: bool) -> None:
        self.backward = backward

    def read(self, body: Body) -> None:
        edges, index = body.grid.edges, 0
        while index < len(edges):
            if body.at == len(body.text):
                return body.cut_short(f"{len(edges) - index} of {len(edges)} arrow positions are missing")
            if (gap := DIGITS.find(body.text[body.at])) < 0:
                body.refuse(body.at)
            body.at, index = body.at + 1, index + gap
            body.spilled |= index > len(edges)
            if gap < _LONGEST_GAP and index < len(edges):
                body.clues["arrow"][edges[index]] = _way_across(edges[index], self.backward)
                index += 1
        body.row_follows = False
        return None

    def write(self, puzzle: Puzzle) -> str:
        text, gap = "", 0
        for edge in puzzle.grid.edges:
            is_crossed = edge in puzzle["arrow"] and _is_backward(puzzle["arrow"][edge]) == self.backward
            gap += not is_crossed
            if is_crossed or gap == _LONGEST_GAP:
                text, gap = text + DIGITS[gap], 0
        return text + DIGITS[gap] * bool(gap)


class _Arrows(Table):
    def read_token(self, sheet: Sheet, position: Edge, token: str) -> bool:
        if token in ("1", "2"):
            sheet.clues["arrow"][position] = _way_across(position, token == "1")
        return token in ("1", "2")

    def write_token(self, puzzle: Puzzle, marks: Marks, position: Edge) -> str:
        way = puzzle["arrow"].get(position)
        return self.blank if way is None else "1" if _is_backward(way) else "2"


FORMAT = Format(
    "evolmino",
    url=UrlFormat("evolmino", _Cells(), _Steps(backward=True), _Steps(backward=False)),
    file=FileFormat(
        "evolmino",
        Table(shapes.cells, Clue("hole", {"#": True}), Clue("square", {"0": True})),
        _Arrows(shapes.edges, Clue("arrow"), blank="0"),
        Table(
            shapes.cells,
            Mark("square", {"0": True, "+": False}),
            given=lambda puzzle, cell: cell in puzzle["square"] or cell in puzzle["hole"],
        ),
    ),
    layers=("arrow", "hole", "square"),
)
