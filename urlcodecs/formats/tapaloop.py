"""Tapa-Like Loop."""

from itertools import product

from urlcodecs.format import Format
from urlcodecs.puzzle import UNKNOWN
from urlcodecs.puzzlink import Alphabet, LongTokens, Runs, UrlFormat
from urlcodecs.puzzlink.alphabet import DIGITS, digit_words, in_base36
from urlcodecs.pzprv3 import FileFormat, Table, lines, pencil_marks, shapes
from urlcodecs.pzprv3.clues import NumberList

# Clues of two, three and four entries are each numbered from a code of their own, as far as two digits go.
_BY_TOKEN = {
    prefix + in_base36(code): clue
    for prefix, first, count, most in (("", 360, 2, 7), ("+", 36, 3, 6), ("-", 36, 4, 5))
    for code, clue in zip(range(first, 36 * 36), product((UNKNOWN, *range(1, most + 1)), repeat=count))
}
_TOKENS = {clue: token for token, clue in _BY_TOKEN.items()}
_ALPHABET = Alphabet(
    DIGITS[16:],
    {letter: (entry,) for letter, entry in digit_words(9).items()},
    LongTokens("[a-f][0-9a-z]|[-+][0-9a-z]{2}", _BY_TOKEN.get, _TOKENS.get),
)

FORMAT = Format(
    "tapaloop",
    url=UrlFormat("tapaloop", Runs("numbers", _ALPHABET)),
    file=FileFormat("tapaloop", Table(shapes.cells, NumberList("numbers")), lines(), pencil_marks()),
    layers=("numbers",),
)
