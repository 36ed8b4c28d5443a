"""Light and Shadow. A clue is a number or `?`, and a colour."""

from typing import Any

from urlcodecs.format import Format
from urlcodecs.puzzle import UNKNOWN
from urlcodecs.puzzlink import Alphabet, LongTokens, Runs, UrlFormat
from urlcodecs.puzzlink.alphabet import DIGITS, WIDE_NUMBERS
from urlcodecs.pzprv3 import Clue, FileFormat, Table, shapes
from urlcodecs.pzprv3.answers import two_colours

COLOURS = "white", "black"


def _clue(code: int) -> tuple[int | str, str]:
    return code // 2 or UNKNOWN, COLOURS[code % 2]


def _spell(clue: Any) -> str | None:
    match clue:
        case (int(size), colour) if size > 0 and colour in COLOURS:
            return WIDE_NUMBERS.spell(2 * size + COLOURS.index(colour))
    return None


_ALPHABET = Alphabet(
    DIGITS[16:],
    {digit: _clue(code) for code, digit in enumerate(DIGITS[:16])},
    LongTokens(WIDE_NUMBERS.pattern, lambda token: _clue(WIDE_NUMBERS.parse(token)), _spell),
)
_COLOUR = Clue("colour", dict(zip("01", COLOURS)))
_NUMBER = Clue("number", {"-2": UNKNOWN}, numbers="")


class _Size(Clue):
    def parse(self, token: str) -> Any:
        colour, _, size = token.partition(",")
        clue = _NUMBER.parse(size), _COLOUR.parse(colour)
        return None if None in clue else clue

    def spell(self, value: Any) -> str | None:
        match value:
            case (size, colour) if colour in COLOURS and (number := _NUMBER.spell(size)):
                return f"{_COLOUR.spell(colour)},{number}"
        return None


FORMAT = Format(
    "lightshadow",
    url=UrlFormat("lightshadow", Runs("size", _ALPHABET)),
    file=FileFormat(
        "lightshadow",
        Table(shapes.cells, _Size("size")),
        two_colours(given=lambda puzzle, cell: cell in puzzle["size"]),
    ),
    layers=("size",),
)
