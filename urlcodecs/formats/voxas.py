"""Voxas. Every dot stands on a given wall."""

from typing import Any

from urlcodecs.format import Format
from urlcodecs.geometry import Edge
from urlcodecs.puzzle import Layers, Puzzle
from urlcodecs.puzzlink import Alphabet, Body, Piece, UrlFormat
from urlcodecs.puzzlink.alphabet import DIGITS
from urlcodecs.pzprv3 import Clue, ConfigFlag, FileFormat, Mark, Sheet, Table, shapes

_DOTS = {2: "black", 3: "grey", 4: "white"}
_CODES: dict[str | None, int] = {None: 1, **{colour: code for code, colour in _DOTS.items()}}
_EDGES = Alphabet(
    DIGITS[16:], absorbing={code: DIGITS[code - 1 : 15 : 5] for code in _CODES.values()}, overshoot=True
)


def _store(clues: Layers, edge: Edge, code: int) -> None:
    clues["wall"][edge] = True
    if code in _DOTS:
        clues["dot"][edge] = _DOTS[code]


class _Borders(Piece):
    def read(self, body: Body) -> None:
        for edge, code in _EDGES.read(body, body.board.edges).items():
            _store(body.clues, edge, code)

    def write(self, puzzle: Puzzle) -> str:
        codes = {edge: _CODES.get(puzzle["dot"].get(edge), 1) for edge in puzzle["wall"]}
        return _EDGES.write(codes, puzzle.board.edges)


class _BorderTable(Table):
    """A minus sign is the player's note that two cells are joined."""

    def read_token(self, sheet: Sheet, position: Any, token: str) -> bool:
        if token.removeprefix("-") in ("1", "2", "3", "4"):
            _store(sheet.clues, position, abs(int(token)))
            return True
        return super().read_token(sheet, position, token)


_TABLE = _BorderTable(
    shapes.edges,
    Clue("dot", {str(code): colour for code, colour in _DOTS.items()}),
    Clue("wall", {"1": True}),
    Mark("wall", {"5": True, "-5": True, "-0": False}),
    blank="0",
)

FORMAT = Format(
    "voxas",
    url=UrlFormat("voxas", _Borders(), flags="t"),
    file=FileFormat("voxas", ConfigFlag("t"), _TABLE),
    layers=("wall", "dot"),
)
