"""Boards of white cells, black cells and cells with a sum."""

from string import ascii_uppercase

from urlcodecs.puzzle import UNKNOWN
from urlcodecs.puzzlink import Alphabet, Runs
from urlcodecs.puzzlink.alphabet import DIGITS
from urlcodecs.pzprv3 import Clue, Mark, Table, shapes
from urlcodecs.pzprv3.answers import CANDIDATES

_BLACK = "black"
_SUMS = {letter: total for total, letter in enumerate(DIGITS[:20] + ascii_uppercase)}

SUMS_AND_HOLES = Runs(
    "number",
    Alphabet("." + DIGITS[20:], {**_SUMS, "_": UNKNOWN, "+": _BLACK}),
    special={_BLACK: ("hole", True)},
)
SUM_CELLS = Table(shapes.cells, Clue("hole", {"b": True}), Clue("number", {"?": UNKNOWN}, numbers=""))
WHITE_CELLS = Table(
    shapes.cells,
    Mark("number", {"-": 0}, numbers=""),
    notes=rf"^[0+](?=\[|$)|{CANDIDATES}",
    given=lambda puzzle, cell: cell in puzzle["number"] or cell in puzzle["hole"],
)
"""The answer. puzz.link writes `0` for a white cell that is undecided."""
