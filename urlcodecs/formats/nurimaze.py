"""Nuri-Maze."""

from urlcodecs.errors import InputError
from urlcodecs.format import Format
from urlcodecs.geometry import Cell, Grid
from urlcodecs.puzzle import Layer, Puzzle, position_name
from urlcodecs.puzzlink import Alphabet, Body, Runs, UrlFormat, border
from urlcodecs.puzzlink.alphabet import DIGITS
from urlcodecs.pzprv3 import AreaRooms, Clue, FileFormat, Sheet, Table, pencil_lines, shading, shapes

_SYMBOLS = ("start", "goal", "circle", "triangle")


def with_ends(grid: Grid, symbols: Layer) -> dict[Cell, str]:
    """The symbols with a start and a goal, which are the first and the last cell unless they are given."""
    usual = {grid.cells[0]: "start", grid.cells[-1]: "goal"}
    return {cell: end for cell, end in usual.items() if end not in symbols.values()} | dict(symbols)


def _require_ends(puzzle: Puzzle) -> None:
    for end in ("start", "goal"):
        cells = sorted(cell for cell, symbol in puzzle["symbol"].items() if symbol == end)
        if not cells:
            raise InputError(f"nurimaze cannot have a board with no {end}: add one")
        if len(cells) > 1:
            raise InputError(f"nurimaze cannot have a second {end} at {position_name(cells[1])}: remove one")


class _Symbols(Runs):
    def read(self, body: Body) -> None:
        super().read(body)
        body.clues["symbol"] = with_ends(body.grid, body.clues["symbol"])


class _SymbolTable(Table):
    def read(self, sheet: Sheet) -> None:
        super().read(sheet)
        sheet.clues["symbol"] = with_ends(sheet.grid, sheet.clues["symbol"])


FORMAT = Format(
    "nurimaze",
    url=UrlFormat(
        "nurimaze",
        border(),
        _Symbols("symbol", Alphabet(DIGITS[5:], dict(zip("1234", _SYMBOLS)))),
        default=lambda grid: {"symbol": with_ends(grid, {})},
    ),
    file=FileFormat(
        "nurimaze",
        AreaRooms(),
        _SymbolTable(shapes.cells, Clue("symbol", dict(zip("sgot", _SYMBOLS)))),
        shading(),
        pencil_lines(),
    ),
    validate=_require_ends,
    layers=("wall", "symbol"),
)
