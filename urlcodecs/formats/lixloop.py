"""LIX Loop. A clue is a direction with some of the letters L, I and X, which are spelled as bits."""

from typing import Any

from urlcodecs.format import Format
from urlcodecs.puzzle import UNKNOWN
from urlcodecs.puzzlink import Alphabet, LongTokens, Runs, UrlFormat
from urlcodecs.puzzlink.alphabet import DIGITS
from urlcodecs.puzzlink.arrows import DIRECTION_CODES, arrows_required
from urlcodecs.pzprv3 import Clue, ConfigFlag, FileFormat, Table, lines, shading, shapes

LETTERS = ("X", "I", "IX", "L", "LX", "LI", "LIX")


def _tokens(between: str, hidden: str) -> dict[str, Any]:
    numbers = {hidden: UNKNOWN, **dict(zip("1234567", LETTERS))}
    return {
        f"{code}{between}{number}": (way, letters)
        for code, way in enumerate(DIRECTION_CODES)
        for number, letters in numbers.items()
    }


_BY_TOKEN = _tokens("", ".")
_TOKENS = {clue: token for token, clue in _BY_TOKEN.items()}
_CLUES = Alphabet(DIGITS[10:], {"+": (None, None)}, LongTokens("[0-4][0-9a-f.]", _BY_TOKEN.get, _TOKENS.get))
_CELLS = Table(shapes.cells, Clue("arrow", {"#": (None, None), **_tokens(",", "-")}))


FORMAT = Format(
    "lixloop",
    url=UrlFormat("lixloop", Runs("arrow", _CLUES), flags="o", display_flags="b"),
    file=FileFormat("lixloop", ConfigFlag("o"), _CELLS, shading(), lines()),
    validate=arrows_required(lambda clue: clue[1] if clue[1] in LETTERS else None),
    layers=("arrow",),
)
