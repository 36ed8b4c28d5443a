"""Recoil. The start is the layer "symbol", and is written as its column and its row."""

from urlcodecs.errors import InputError
from urlcodecs.format import Format
from urlcodecs.formats._lone_clue import LoneClue, LoneClueInFile, LoneClueInUrl
from urlcodecs.geometry import Cell
from urlcodecs.puzzle import Puzzle
from urlcodecs.puzzlink import IfAny, UrlFormat, binary
from urlcodecs.puzzlink.body import PZPRXS
from urlcodecs.pzprv3 import Clue, FileFormat, Mark, Table, pencil_marks, shapes
from urlcodecs.pzprv3.answers import LINE, EdgeMarks


def only_start(puzzle: Puzzle) -> Cell:
    if len(puzzle["symbol"]) != 1:
        raise InputError(f"recoil needs one start, not {len(puzzle['symbol'])}")
    start: Cell = min(puzzle["symbol"])
    return start


_START = LoneClue("symbol", "start", only_start, lambda grid: ((grid.height - 1) // 2, (grid.width - 1) // 2))
_LINES = EdgeMarks(
    shapes.sides,
    Mark("line", {**LINE.words, "-2": True}),
    blank="0",
    notes="[udlr]$",
    margin=pencil_marks(shapes.sides, "-1"),
)

FORMAT = Format(
    "recoil",
    url=UrlFormat(
        "recoil",
        LoneClueInUrl(_START, missing="the start is missing"),
        IfAny("hole", binary("hole")),
        prefix=PZPRXS,
        default=_START.default,
    ),
    file=FileFormat(
        "recoil",
        LoneClueInFile(_START, malformed="expected two odd numbers for a start on the board"),
        Table(shapes.cells, Clue("hole", {"#": True})),
        _LINES,
        pencil_marks(),
    ),
    layers=("hole", "symbol"),
)
