"""Tapa."""

from itertools import product

from urlcodecs.format import Format
from urlcodecs.puzzle import UNKNOWN
from urlcodecs.puzzlink import Alphabet, LongTokens, Runs, UrlFormat
from urlcodecs.puzzlink.alphabet import DIGITS, digit_words, in_base36
from urlcodecs.pzprv3 import FileFormat, Table, pencil_lines, shapes
from urlcodecs.pzprv3.answers import shade_marks
from urlcodecs.pzprv3.clues import NumberList

# Clues of two, three and four entries, numbered from 360 in this order.
_CLUES = [
    clue
    for count, most in ((2, 5), (3, 3), (4, 1))
    for clue in product((UNKNOWN, *range(1, most + 1)), repeat=count)
]
_BY_TOKEN = {in_base36(code): clue for code, clue in enumerate(_CLUES, 360)}
_TOKENS = {clue: token for token, clue in _BY_TOKEN.items()}
_ALPHABET = Alphabet(
    DIGITS[16:],
    {"9": (1, 1, 1, 1), **{letter: (entry,) for letter, entry in digit_words(9).items()}},
    LongTokens("[a-f][0-9a-z]", _BY_TOKEN.get, _TOKENS.get),
)

FORMAT = Format(
    "tapa",
    url=UrlFormat("tapa", Runs("numbers", _ALPHABET)),
    file=FileFormat("tapa", Table(shapes.cells, NumberList("numbers"), shade_marks()), pencil_lines()),
    layers=("numbers",),
)
