"""Answers that have numbers in some cells, and 0 where the player crossed a cell out."""

from urlcodecs.puzzle import UNKNOWN
from urlcodecs.pzprv3 import Mark, Table, shapes
from urlcodecs.pzprv3.answers import CANDIDATES

SOME_NUMBERS = Table(
    shapes.cells,
    Mark("number", {"-": 0}, numbers=""),
    notes=rf"^\+|{CANDIDATES}",
    given=lambda puzzle, cell: puzzle["number"].get(cell, UNKNOWN) != UNKNOWN or cell in puzzle["hole"],
)
