"""Return Home. The letters A to Z and a to z are the numbers 1 to 52."""

from string import ascii_uppercase

from urlcodecs.format import Format
from urlcodecs.puzzle import UNKNOWN
from urlcodecs.puzzlink import Alphabet, LongTokens, Runs, UrlFormat, border
from urlcodecs.puzzlink.alphabet import DIGITS
from urlcodecs.pzprv3 import FileFormat, cell_numbers, lines, pencil_marks, walls

_SHORT = {letter: number for number, letter in enumerate(ascii_uppercase + DIGITS[:10], 1)}
_LONG = LongTokens(
    "-[0-9A-Za-z]",
    lambda token: int(token[1], 36) + 37,
    lambda number: f"-{DIGITS[number - 37].upper()}" if number in range(37, 73) else None,
)

FORMAT = Format(
    "kaero",
    url=UrlFormat("kaero", border(), Runs("number", Alphabet(DIGITS[10:], {".": UNKNOWN, **_SHORT}, _LONG))),
    file=FileFormat("kaero", cell_numbers(), pencil_marks(tokens="[-+=%]", blank="."), walls(), lines()),
    layers=("number", "wall"),
)
