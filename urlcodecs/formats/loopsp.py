"""Loop Special."""

from urlcodecs.format import Format
from urlcodecs.formats._pipe_pieces import LETTERS, PIECES
from urlcodecs.puzzle import UNKNOWN
from urlcodecs.puzzlink import Alphabet, Runs, UrlFormat, slots
from urlcodecs.puzzlink.alphabet import DIGITS, WIDE_NUMBERS, digit_words
from urlcodecs.pzprv3 import Clue, FileFormat, Table, lines, shapes

_CELLS = Alphabet(DIGITS[23:], {**digit_words(16), **dict(zip("ghijklm", PIECES))}, WIDE_NUMBERS)
_CIRCLES = Clue("number", {"-2": UNKNOWN}, numbers="")

FORMAT = Format(
    "loopsp",
    url=UrlFormat(
        "loopsp", Runs("number", _CELLS, slots.cells, {piece: ("piece", piece) for piece in PIECES})
    ),
    file=FileFormat("loopsp", Table(shapes.cells, Clue("piece", LETTERS), _CIRCLES), lines()),
    layers=("number", "piece"),
)
