"""Pencils."""

from urlcodecs.format import Format
from urlcodecs.formats._two_digits import TWO_DIGITS
from urlcodecs.geometry import DIRECTIONS
from urlcodecs.puzzle import UNKNOWN
from urlcodecs.puzzlink import Alphabet, Runs, UrlFormat
from urlcodecs.puzzlink.alphabet import DIGITS, digit_words
from urlcodecs.pzprv3 import Clue, FileFormat, Mark, Table, division, lines, shapes
from urlcodecs.pzprv3.clues import ARROW_DIGITS

_ALPHABET = Alphabet(DIGITS[20:], {**digit_words(16), **dict(zip("ghij", DIRECTIONS))}, TWO_DIGITS)


FORMAT = Format(
    "pencils",
    url=UrlFormat("pencils", Runs("number", _ALPHABET, special={way: ("tip", way) for way in DIRECTIONS})),
    file=FileFormat(
        "pencils",
        # An `o` alone, or a 5, is what an erased number leaves behind.
        Table(
            shapes.cells,
            Clue("number", {"o-2": UNKNOWN}, numbers="o"),
            Clue("tip", ARROW_DIGITS),
            notes="^[o5]$",
        ),
        division(),
        lines(),
        Table(
            shapes.cells,
            Mark("tip", {**ARROW_DIGITS, ".": "empty"}),
            notes="^[-+]",
            given=lambda puzzle, cell: cell in puzzle["tip"],
        ),
    ),
    layers=("number", "tip"),
)
