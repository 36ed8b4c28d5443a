"""U-Bahn. The clue of a row or column is its four counts in reading order, with `?` where none is given."""

from functools import partial
from typing import Any

from urlcodecs.format import Format
from urlcodecs.geometry import Cell, Grid
from urlcodecs.puzzle import UNKNOWN, Layers, Marks, Puzzle
from urlcodecs.puzzlink import Alphabet, Body, IfAny, Piece, UrlFormat, binary
from urlcodecs.puzzlink.alphabet import DIGITS, WIDE_NUMBERS
from urlcodecs.puzzlink.body import PZPRXS
from urlcodecs.pzprv3 import Clue, FileFormat, Sheet, Table, lines, shapes

COUNTED = ("crossing", "branch", "straight", "turn")
_NO_COUNTS: tuple[Any, ...] = (UNKNOWN,) * len(COUNTED)
_NUMBERS = Alphabet(DIGITS[16:], {digit: value for value, digit in enumerate(DIGITS[:16])}, WIDE_NUMBERS)
_COUNT = Clue("numbers", numbers="")


def _margin(grid: Grid) -> list[Cell]:
    depths = range(-1, -len(COUNTED) - 1, -1)
    top = [(y, x) for x in range(grid.width) for y in depths]
    return top + [(y, x) for y in range(grid.height) for x in depths]


def _slot(position: Cell) -> Cell:
    return max(position[0], -1), max(position[1], -1)


def _store(clues: Layers, position: Cell, count: int) -> None:
    counts = list(clues["numbers"].get(_slot(position), _NO_COUNTS))
    counts[min(position)] = count
    clues["numbers"][_slot(position)] = tuple(counts)


def _count_at(puzzle: Puzzle, position: Cell) -> Any:
    return (*_NO_COUNTS, *puzzle["numbers"].get(_slot(position), ()))[min(position)]


class _UrlCounts(Piece):
    def read(self, body: Body) -> None:
        for position, count in _NUMBERS.read(body, _margin(body.grid), len(COUNTED)).items():
            _store(body.clues, position, count)

    def write(self, puzzle: Puzzle) -> str:
        margin = _margin(puzzle.grid)
        return _NUMBERS.write({at: n for at in margin if (n := _count_at(puzzle, at)) != UNKNOWN}, margin)


class _FileCounts(Table):
    def read_token(self, sheet: Sheet, position: Any, token: str) -> bool:
        if (count := _COUNT.parse(token.removeprefix("c"))) is not None:
            _store(sheet.clues, position, count)
        return count is not None

    def write_token(self, puzzle: Puzzle, marks: Marks, position: Any) -> str:
        return _COUNT.spell(_count_at(puzzle, position)) or self.blank


_SHAPE = partial(shapes.with_margin, top=len(COUNTED), left=len(COUNTED))
_CELLS = Table(_SHAPE, Clue("hole", {"#": True}), notes=r"^\[[-\w,]*\]$", margin=_FileCounts(_SHAPE, _COUNT))

FORMAT = Format(
    "ubahn",
    url=UrlFormat("ubahn", _UrlCounts(), IfAny("hole", binary("hole")), prefix=PZPRXS),
    file=FileFormat("ubahn", _CELLS, lines()),
    layers=("numbers", "hole"),
)
