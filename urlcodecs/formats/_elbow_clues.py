"""The clues of Sashigane and Sashikabe. Circles are numbers, `?` when empty; the rest are symbols."""

from urlcodecs.formats._two_digits import TWO_DIGITS
from urlcodecs.geometry import DIRECTIONS
from urlcodecs.puzzle import UNKNOWN
from urlcodecs.puzzlink import Alphabet, Runs
from urlcodecs.puzzlink.alphabet import DIGITS, digit_words
from urlcodecs.puzzlink.runs import Special
from urlcodecs.pzprv3 import Clue

_SYMBOLS: Special = {
    "@": ("symbol", UNKNOWN),
    **{direction: ("symbol", direction) for direction in DIRECTIONS},
}
_ALPHABET = Alphabet(
    DIGITS[20:], {**digit_words(16), **dict(zip("ghij", DIRECTIONS)), "@": "@", "%": "@"}, TWO_DIGITS
)

IN_URL = Runs("number", _ALPHABET, special=_SYMBOLS)
IN_FILE = (
    Clue("number", {"o": UNKNOWN}, numbers="o"),
    Clue("symbol", {"-": UNKNOWN, **dict(zip("1234", DIRECTIONS))}),
)
