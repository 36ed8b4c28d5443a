"""Pipelink Returns. A piece `?` says nothing."""

from urlcodecs.format import Format
from urlcodecs.formats._pipe_pieces import LETTERS
from urlcodecs.puzzle import UNKNOWN, Puzzle
from urlcodecs.puzzlink import Alphabet, Body, Piece, UrlFormat
from urlcodecs.puzzlink.alphabet import DIGITS
from urlcodecs.pzprv3 import Clue, FileFormat, Table, lines, shapes
from urlcodecs.pzprv3.clues import Word

_PIECES = {".": UNKNOWN, **LETTERS}
_MOST_CIRCLES = 10
# A digit is a run of circles, whose length is kept at the first of them.
_CELLS = Alphabet(DIGITS[17:], _PIECES, absorbing={count: str(count - 1) * count for count in range(1, 11)})


class _Cells(Piece):
    def read(self, body: Body) -> None:
        cells, index = body.grid.cells, body.grid.index
        for cell, value in _CELLS.read(body, cells).items():
            if isinstance(value, int):
                run = cells[index[cell] : index[cell] + value]
                body.clues["circle"].update(dict.fromkeys(run, "white"))
                body.spilled |= len(run) < value
            else:
                body.clues["piece"][cell] = value

    def write(self, puzzle: Puzzle) -> str:
        values, first = dict(puzzle["piece"]), None
        for cell in puzzle.grid.cells:
            if cell not in puzzle["circle"]:
                first = None
            elif first is None or values[first] == _MOST_CIRCLES:
                first, values[cell] = cell, 1
            else:
                values[first] += 1
        return _CELLS.write(values, puzzle.grid.cells)


_TABLE = Table(shapes.cells, Clue("circle", {"o": "white"}), Clue("piece", {"-": UNKNOWN, **LETTERS}))

FORMAT = Format(
    "pipelinkr",
    url=UrlFormat("pipelinkr", _Cells()),
    file=FileFormat("pipelinkr", Word("circle", "ice", "pipe"), _TABLE, lines()),
    layers=("piece", "circle"),
)
