"""Putteria."""

from urlcodecs.format import Format
from urlcodecs.puzzle import UNKNOWN
from urlcodecs.puzzlink import UrlFormat, border, number16
from urlcodecs.pzprv3 import Clue, FileFormat, answer_numbers, cell_numbers, walls

FORMAT = Format(
    "putteria",
    url=UrlFormat("putteria", border(), number16(special={UNKNOWN: ("cross", True)})),
    file=FileFormat("putteria", walls(), cell_numbers(Clue("cross", {"-": True})), answer_numbers()),
    layers=("wall", "number", "cross"),
)
