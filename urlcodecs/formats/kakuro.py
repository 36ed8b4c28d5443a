"""Kakuro. The board leaves out the top row and left column of clue cells."""

from dataclasses import replace

from urlcodecs.format import Format
from urlcodecs.formats._split_cells import SumTable, store_sums
from urlcodecs.geometry import Cell, Grid
from urlcodecs.puzzle import Layer, Puzzle
from urlcodecs.puzzlink import Alphabet, Body, LongTokens, Piece, UrlFormat, slots
from urlcodecs.puzzlink.alphabet import DIGITS
from urlcodecs.pzprv3 import FileFormat, answer_numbers

_SUM_OF: dict[str, int | None] = {
    "-": None,
    **{letter: n for n, letter in enumerate(DIGITS[:20] + DIGITS[10:].upper())},
}
_LETTER_OF = {total: letter for letter, total in _SUM_OF.items()}
# An inner clue cell is the pair of its sums: down, then across.
_CELLS = Alphabet(
    DIGITS[20:],
    {".": (None, None)},
    LongTokens(
        "[-0-9a-jA-Z]{2}",
        lambda token: tuple(_SUM_OF[letter] for letter in token),
        lambda sums: "".join(_LETTER_OF.get(total, "-") for total in sums),
    ),
)
_MARGIN = Alphabet("-", {letter: total for letter, total in _SUM_OF.items() if total is not None})


def _margin(grid: Grid, holes: Layer) -> dict[Cell, str]:
    """The clue cells off the board that have a run, with the layer of its sum."""
    top = {(-1, x): "down" for x in range(grid.width) if (0, x) not in holes}
    return top | {(y, -1): "across" for y in range(grid.height) if (y, 0) not in holes}


def _without_idle_sums(puzzle: Puzzle) -> Puzzle:
    """A sum in the margin with no run after it says nothing, and a URL has no place for it."""
    margin = _margin(puzzle.grid, puzzle["hole"])
    idle = set(slots.top_and_left(puzzle.grid, {})).difference(margin)
    sums = {
        name: {cell: n for cell, n in puzzle[name].items() if cell not in idle} for name in ("down", "across")
    }
    return replace(puzzle, clues={**puzzle.clues, **sums})


class _Sums(Piece):
    def read(self, body: Body) -> None:
        for cell, sums in _CELLS.read(body, body.grid.cells).items():
            store_sums(body.clues, cell, *sums)
        margin = _margin(body.grid, body.clues["hole"])
        for slot, total in _MARGIN.read(body, list(margin)).items():
            body.clues[margin[slot]][slot] = total

    def write(self, puzzle: Puzzle) -> str:
        inner = {cell: (puzzle["down"].get(cell), puzzle["across"].get(cell)) for cell in puzzle["hole"]}
        margin = _margin(puzzle.grid, puzzle["hole"])
        outer = {slot: puzzle[layer][slot] for slot, layer in margin.items() if slot in puzzle[layer]}
        return _CELLS.write(inner, puzzle.grid.cells) + _MARGIN.write(outer, list(margin))

    def settle(self, puzzle: Puzzle) -> Puzzle:
        return _without_idle_sums(puzzle)


class _SumTable(SumTable):
    def settle(self, puzzle: Puzzle) -> Puzzle:
        return _without_idle_sums(puzzle)


FORMAT = Format(
    "kakuro",
    url=UrlFormat("kakuro", _Sums()),
    file=FileFormat("kakuro", _SumTable(), answer_numbers()),
    layers=("hole", "across", "down"),
)
