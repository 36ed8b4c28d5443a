"""Bunnyhop. The layer "hop" tells the side between whose corners the loop passes through each cell."""

import re
from typing import Any

from urlcodecs.errors import InputError
from urlcodecs.format import Format
from urlcodecs.geometry import DIRECTIONS, Direction
from urlcodecs.puzzle import Marks, Puzzle, position_name
from urlcodecs.puzzlink import IfAny, UrlFormat, binary
from urlcodecs.puzzlink.body import PZPRXS
from urlcodecs.pzprv3 import Clue, FileFormat, Section, Sheet, Table, shapes

NO_HOP = "empty"
SEVERAL_HOPS = "several"
"""What a file with more than one hop in a cell reads as. No answer has it."""
_HALF_HOPS = 16


class _Hops(Section):
    """A side has 1 for a hop through the cell above it or to its left, and 2 for one through the other."""

    essential = has_clues = False

    def read(self, sheet: Sheet) -> None:
        rows, hops = shapes.sides(sheet.grid), sheet.marks["hop"]
        for side, token in zip([side for row in rows for side in row], sheet.tokens(rows)):
            if token in ("1", "2") and (cell := side[int(token) - 1]) in sheet.board:
                way = next(way for way in DIRECTIONS if way.edge(cell) == side)
                hops[cell] = SEVERAL_HOPS if cell in hops else way
            elif token not in ("0", "-1"):
                raise InputError(f"the file has no hop {token[:9]!r} at {position_name(side)}")

    def write(self, puzzle: Puzzle, marks: Marks) -> list[str]:
        tokens = {}
        for cell, way in marks.get("hop", {}).items():
            if way != NO_HOP:
                if way not in DIRECTIONS or (side := Direction(way).edge(cell)) in tokens:
                    raise InputError(f"a bunnyhop file cannot hold the hop {way} at {position_name(cell)}")
                tokens[side] = side.index(cell) + 1
        return ["".join(f"{tokens.get(side, 0)} " for side in row) for row in shapes.sides(puzzle.grid)]


class _Notes(Table):
    """Bits for crosses, and from 16 up for half a hop. That is a note, unless the cell has a whole one."""

    def read_token(self, sheet: Sheet, position: Any, token: str) -> bool:
        if not re.fullmatch("[0-9]{1,3}", token):
            return False
        if int(token) >= _HALF_HOPS and position in sheet.marks["hop"]:
            sheet.marks["hop"][position] = SEVERAL_HOPS
        return True


FORMAT = Format(
    "bunnyhop",
    aliases=("bnuuyhop",),
    url=UrlFormat("bunnyhop", IfAny("hole", binary("hole")), prefix=PZPRXS),
    file=FileFormat(
        "bunnyhop", Table(shapes.cells, Clue("hole", {"#": True})), _Hops(), _Notes(shapes.cells, blank="0")
    ),
    layers=("hole",),
)
