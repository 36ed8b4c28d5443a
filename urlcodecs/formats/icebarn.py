"""Icebarn. The two older forms of its body are told from today's by their slashes."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from urlcodecs.format import Format
from urlcodecs.gates import FileGates, UrlGates, default_gates, gates_numbered
from urlcodecs.geometry import DIRECTIONS, DOWN, LEFT, RIGHT, UP, Direction, Edge
from urlcodecs.puzzle import Marks, Puzzle
from urlcodecs.puzzlink import Body, Piece, UrlFormat, binary, slots
from urlcodecs.puzzlink.alphabet import DIGITS
from urlcodecs.pzprv3 import Clue, FileFormat, Sheet, Table, shapes
from urlcodecs.pzprv3.answers import lines_with_arrows

_ICE = binary("tint")
_LONGEST_GAP = 35


def ways_across(edge: Edge) -> tuple[Direction, Direction]:
    return (LEFT, RIGHT) if edge[0][0] == edge[1][0] else (UP, DOWN)


def _digits(body: Body) -> Iterator[int]:
    """For as long as they are wanted."""
    while body.at < len(body.text):
        if body.text[body.at] not in DIGITS:
            body.refuse(body.at)
        body.at += 1
        yield DIGITS.index(body.text[body.at - 1])
    body.cut_short("some arrows are missing")


class _Arrows(Piece):
    """The gaps between the arrows that point up or left, and then between the others."""

    def read(self, body: Body) -> None:
        edges, arrows = body.grid.edges, body.clues["arrow"]
        for sense in (0, 1) if edges else ():
            at = 0
            for gap in _digits(body):
                at += gap
                if at > len(edges) or (gap < _LONGEST_GAP and at < len(edges) and edges[at] in arrows):
                    body.refuse(body.at - 1)
                if gap < _LONGEST_GAP and at < len(edges):
                    arrows[edges[at]] = ways_across(edges[at])[sense]
                    at += 1
                if at == len(edges):
                    break

    def write(self, puzzle: Puzzle) -> str:
        text = ""
        for sense in (0, 1):
            gap = 0
            for edge in puzzle.grid.edges:
                if puzzle["arrow"].get(edge) == ways_across(edge)[sense] or (gap := gap + 1) == _LONGEST_GAP:
                    text, gap = text + DIGITS[gap], 0
            text += DIGITS[gap] if gap else ""
        return text


def _read_gates_first(body: Body, gates: re.Match[str]) -> None:
    body.clues["gate"].update(gates_numbered(body.grid, [int(gates[1]), int(gates[2])]))
    body.at = gates.end()
    _ICE.read(body)
    for edges in filter(None, (slots.upright_edges(body.grid, {}), slots.level_edges(body.grid, {}))):
        at = 0
        for digit in _digits(body):
            if digit < 10:
                body.clues["arrow"][edges[at]] = ways_across(edges[at])[digit % 2]
            at += digit // 2 + 1 if digit < 10 else digit - 9
            if at >= len(edges):
                break


def _read_lists(body: Body) -> None:
    """Ice in hexadecimal, and for each direction the cells that have such an arrow below or to the right."""
    cells, (ice, *lists) = body.grid.cells, body.text.split("/")[:5]
    if len(ice) != -(-len(cells) // 4):
        body.refuse(0, len(ice))
    bits = "".join(f"{int(digit, 16):04b}" for digit in ice)
    body.clues["tint"].update({cell: True for cell, bit in zip(cells, bits) if bit == "1"})
    body.at = len(ice)
    for way, listed in zip(DIRECTIONS, lists):
        for number in map(int, filter(None, listed.split("+"))):
            if (
                number >= len(cells)
                or (edge := (DOWN if way.dy else RIGHT).edge(cells[number]))[1] not in body.grid
            ):
                body.refuse(body.at + 1, len(listed))
            body.clues["arrow"][edge] = way
        body.at += len(listed) + 1
    UrlGates().read(body)


class _AnyForm(Piece):
    pieces = (_ICE, _Arrows(), UrlGates())

    def read(self, body: Body) -> None:
        gates = re.match(r"([0-9]{1,7})/([0-9]{1,7})/", body.text)
        if re.fullmatch(r"[0-9a-f]+(/([0-9]{1,6}(\+[0-9]{1,6})*)?){4}/[0-9]+/[0-9]+", body.text):
            _read_lists(body)
        elif gates and body.grid.edges and len(gates[1]) < len(body.grid.cells) / 5 + 2:
            _read_gates_first(body, gates)
        else:
            for piece in self.pieces:
                piece.read(body)

    def write(self, puzzle: Puzzle) -> str:
        return "".join(piece.write(puzzle) for piece in self.pieces)

    def settle(self, puzzle: Puzzle) -> Puzzle:
        return self.pieces[-1].settle(puzzle)


class _FileArrows(Table):
    """1 is up or left, and 2 down or right. The arrows on the frame only repeat the gates."""

    def read_token(self, sheet: Sheet, position: Any, token: str) -> bool:
        if token in ("1", "2") and all(cell in sheet.board for cell in position):
            sheet.clues["arrow"][position] = ways_across(position)[int(token) - 1]
        return token in ("1", "2")

    def write_token(self, puzzle: Puzzle, marks: Marks, position: Any) -> str:
        before, after = map(puzzle["gate"].get, position)
        if before or after:
            return "2" if before == "in" or after == "out" else "1"
        return dict(zip(ways_across(position), "12")).get(puzzle["arrow"].get(position, ""), "0")


_BODY = _AnyForm()

FORMAT = Format(
    "icebarn",
    url=UrlFormat("icebarn", _BODY, default=default_gates, old=_BODY.read),
    file=FileFormat(
        "icebarn",
        FileGates(),
        Table(shapes.cells, Clue("tint", {"1": True}), blank="0"),
        _FileArrows(shapes.sides, Clue("arrow"), blank="0"),
        lines_with_arrows(shapes.sides),
    ),
    layers=("arrow", "tint", "gate"),
)
