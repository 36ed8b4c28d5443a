"""Mejilink. The loop may use the inner edges of "wall", and the frame but for the sides of "opening"."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from urlcodecs.errors import InputError
from urlcodecs.format import Format
from urlcodecs.formats._frame import frame
from urlcodecs.geometry import Edge, Grid
from urlcodecs.puzzle import Layers, Marks, Puzzle, position_name
from urlcodecs.puzzlink import Body, Piece, UrlFormat, binary
from urlcodecs.puzzlink.packed import pack
from urlcodecs.pzprv3 import Clue, FileFormat, Sheet, Table, shapes


def _is_inner(grid: Grid, side: Edge) -> bool:
    return side[0] in grid and side[1] in grid


def _is_barred(puzzle: Puzzle, side: Edge) -> bool:
    return side not in puzzle["wall"] if _is_inner(puzzle.grid, side) else side in puzzle["opening"]


def _store(clues: Layers, grid: Grid, side: Edge, is_barred: bool) -> None:
    if _is_inner(grid, side) != is_barred:
        clues["opening" if is_barred else "wall"][side] = True


class _Sides(Piece):
    """A bit for each side that the loop may not use. The frame comes last, and only if it has any."""

    def read(self, body: Body) -> None:
        grid = body.grid
        short = -(-len(grid.edges) // 5)
        bits = self._bits(body, grid.edges)
        if body.spilled or binary("").opens(body):
            body.at, body.spilled = 0, False
            bits = self._bits(body, [*grid.edges, *frame(grid)])
        body.may_go_on = body.at == short
        for side, is_barred in bits.items():
            _store(body.clues, grid, side, is_barred)

    @staticmethod
    def _bits(body: Body, sides: Sequence[Edge]) -> dict[Edge, bool]:
        binary("side", lambda *_: sides).read(body)
        barred = body.clues.pop("side")
        return {side: side in barred for side in sides}

    def write(self, puzzle: Puzzle) -> str:
        sides = [*puzzle.grid.edges, *(frame(puzzle.grid) if puzzle["opening"] else ())]
        return pack([int(_is_barred(puzzle, side)) for side in sides], 2)


class _SideTable(Table):
    """`0` where no line can be. Elsewhere `1`, or `2` for a line and `-1` for a cross."""

    def read_token(self, sheet: Sheet, position: Any, token: str) -> bool:
        _store(sheet.clues, sheet.grid, position, token == "0")
        if token in ("2", "-1"):
            sheet.marks["line"][position] = token == "2"
        return token in ("0", "1", "2", "-1")

    def write_token(self, puzzle: Puzzle, marks: Marks, position: Any) -> str:
        line = marks.get("line", {})
        if not _is_barred(puzzle, position):
            is_crossed = position in line and len(line) < len(puzzle.grid.sides)
            return "2" if line.get(position) else "-1" if is_crossed else "1"
        if line.get(position):
            raise InputError(
                f"a mejilink file cannot hold the line at {position_name(position)}: it is on no wall"
            )
        return "0"


FORMAT = Format(
    "mejilink",
    url=UrlFormat("mejilink", _Sides()),
    file=FileFormat("mejilink", _SideTable(shapes.sides, Clue("wall"), blank="")),
    layers=("wall", "opening"),
)
