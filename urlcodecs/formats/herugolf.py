"""Herugolf. Its holes are the layer "cup", since "hole" means a cell that is no part of a board."""

from urlcodecs.format import Format
from urlcodecs.formats._two_digits import TWO_DIGITS
from urlcodecs.puzzlink import Alphabet, Runs, UrlFormat, binary
from urlcodecs.puzzlink.alphabet import DIGITS, digit_words
from urlcodecs.pzprv3 import Clue, FileFormat, cell_numbers, lines

_BALLS_AND_CUPS = Alphabet(DIGITS[18:], {**digit_words(16), "h": "cup"}, TWO_DIGITS)

FORMAT = Format(
    "herugolf",
    url=UrlFormat(
        "herugolf", binary("water"), Runs("number", _BALLS_AND_CUPS, special={"cup": ("cup", True)})
    ),
    file=FileFormat("herugolf", cell_numbers(Clue("cup", {"H": True}), Clue("water", {"i": True})), lines()),
    layers=("number", "cup", "water"),
)
