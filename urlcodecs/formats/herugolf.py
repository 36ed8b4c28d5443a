"""Herugolf. Its holes are the layer "cup", since "hole" means a cell that is no part of a board."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import Alphabet, LongTokens, Runs, UrlFormat, binary
from urlcodecs.puzzlink.alphabet import DIGITS, digit_words
from urlcodecs.pzprv3 import Clue, FileFormat, cell_numbers, lines

_TWO_DIGITS = LongTokens(
    "-[0-9a-f]{2}",
    lambda token: int(token[1:], 16),
    lambda number: f"-{number:02x}" if number in range(256) else None,
)
_BALLS_AND_CUPS = Alphabet(DIGITS[18:], {**digit_words(16), "h": "cup"}, _TWO_DIGITS)

FORMAT = Format(
    "herugolf",
    url=UrlFormat(
        "herugolf", binary("water"), Runs("number", _BALLS_AND_CUPS, special={"cup": ("cup", True)})
    ),
    file=FileFormat("herugolf", cell_numbers(Clue("cup", {"H": True}), Clue("water", {"i": True})), lines()),
)
