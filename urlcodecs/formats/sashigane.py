"""Sashigane. Circles are numbers, `?` when empty; arrows and the `?` cell are symbols."""

from urlcodecs.format import Format
from urlcodecs.geometry import DIRECTIONS
from urlcodecs.puzzle import UNKNOWN
from urlcodecs.puzzlink import Alphabet, LongTokens, Runs, UrlFormat
from urlcodecs.puzzlink.alphabet import DIGITS, WIDE_NUMBERS, digit_words
from urlcodecs.puzzlink.runs import Special
from urlcodecs.pzprv3 import Clue, FileFormat, Table, division, shapes

_SYMBOLS: Special = {
    "@": ("symbol", UNKNOWN),
    **{direction: ("symbol", direction) for direction in DIRECTIONS},
}
_ALPHABET = Alphabet(
    DIGITS[20:],
    {**digit_words(16), **dict(zip("ghij", DIRECTIONS)), "@": "@", "%": "@"},
    LongTokens(
        "-[0-9a-f]{2}",
        WIDE_NUMBERS.parse,
        lambda value: WIDE_NUMBERS.spell(value) if value in range(256) else None,
    ),
)

FORMAT = Format(
    "sashigane",
    url=UrlFormat("sashigane", Runs("number", _ALPHABET, special=_SYMBOLS)),
    file=FileFormat(
        "sashigane",
        Table(
            shapes.cells,
            Clue("number", {"o": UNKNOWN}, numbers="o"),
            Clue("symbol", {"-": UNKNOWN, **dict(zip("1234", DIRECTIONS))}),
        ),
        division(),
    ),
)
