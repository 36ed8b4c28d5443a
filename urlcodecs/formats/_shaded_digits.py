"""Boards on which every cell holds a number or is "shaded"."""

from urlcodecs.pzprv3 import Clue
from urlcodecs.pzprv3.answers import CANDIDATES, WrittenNumber

CELL_TOKENS = Clue("number", numbers="q"), WrittenNumber("number", {"-": "shaded"}, numbers="")
CELL_NOTES = rf"^\+|{CANDIDATES}"
