"""Anglers."""

from urlcodecs.errors import InputError
from urlcodecs.format import Format
from urlcodecs.geometry import Cell, Grid
from urlcodecs.puzzle import UNKNOWN, Puzzle
from urlcodecs.puzzlink import Body, Piece, UrlFormat
from urlcodecs.puzzlink.alphabet import NUMBER16
from urlcodecs.pzprv3 import Clue, FileFormat, Table, lines, shapes

_OBJECTS = "hole", "fish"


def _positions(grid: Grid) -> list[Cell]:
    return [*grid.cells, *grid.outside]


class _Clues(Piece):
    """The cells and then the slots outside, in one run. 0 is a hole, 1 a fish, and a length has 1 added."""

    def read(self, body: Body) -> None:
        grid = body.grid
        for position, code in NUMBER16.read(body, _positions(grid), min(grid.size) + 2).items():
            if code not in (0, 1):
                body.clues["number" if position in grid else "outside"][position] = (
                    code if code == UNKNOWN else code - 1
                )
            elif position in grid:
                body.clues[_OBJECTS[code]][position] = True
            else:
                raise InputError(f"a {_OBJECTS[code]} stands outside the board; check the genre and size")

    def write(self, puzzle: Puzzle) -> str:
        lengths = {**puzzle["number"], **puzzle["outside"]}
        codes = {at: length + 1 if isinstance(length, int) else length for at, length in lengths.items()}
        codes |= {cell: code for code, layer in enumerate(_OBJECTS) for cell in puzzle[layer]}
        return NUMBER16.write(codes, _positions(puzzle.grid))


def _shape(grid: Grid) -> shapes.Rows:
    return shapes.with_margin(grid, beyond=1)


def _numbers(layer: str) -> Clue:
    return Clue(layer, {"-2": UNKNOWN}, numbers="")


FORMAT = Format(
    "anglers",
    url=UrlFormat("anglers", _Clues()),
    file=FileFormat(
        "anglers",
        Table(
            _shape,
            Clue("fish", {"0": True}),
            Clue("hole", {"#": True}),
            _numbers("number"),
            margin=Table(_shape, _numbers("outside")),
        ),
        lines(shapes.sides),
    ),
    layers=("outside", "number", "fish", "hole"),
)
