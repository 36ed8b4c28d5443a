"""Reflect Link. A triangle is the corner that it fills, and its number or `?`."""

from typing import Any

from urlcodecs.format import Format
from urlcodecs.puzzle import UNKNOWN
from urlcodecs.puzzlink import Alphabet, LongTokens, Runs, UrlFormat
from urlcodecs.puzzlink.alphabet import DIGITS
from urlcodecs.pzprv3 import Clue, FileFormat, Table, lines, shapes
from urlcodecs.pzprv3.clues import NUMBER

CORNERS = ("sw", "se", "ne", "nw")


def _parse(token: str) -> tuple[str, int | str]:
    return CORNERS[int(token[0]) % 5 - 1], int(token[1:], 16) or UNKNOWN


def _spell(clue: Any) -> str | None:
    match clue:
        case (corner, number) if corner in CORNERS and number in (UNKNOWN, *range(1, 256)):
            number = 0 if number == UNKNOWN else number
            return f"{CORNERS.index(corner) + (1 if number < 16 else 6)}{number:x}"
    return None


class _Triangle(Clue):
    """The corner's digit, and then any number."""

    def parse(self, token: str) -> Any:
        number = 0 if token[1:] in ("", "-2") else NUMBER.parse(token[1:])
        if token[:1] in tuple("1234") and isinstance(number, int):
            return CORNERS[int(token[0]) - 1], number or UNKNOWN
        return None

    def spell(self, value: Any) -> str | None:
        match value:
            case (corner, number) if corner in CORNERS:
                return f"{CORNERS.index(corner) + 1}{'' if number == UNKNOWN else number}"
        return None


_CELLS = Alphabet(DIGITS[10:], {"5": "cross"}, LongTokens("[1-4][0-9a-f]|[6-9][0-9a-f]{2}", _parse, _spell))

FORMAT = Format(
    "reflect",
    url=UrlFormat("reflect", Runs("triangle", _CELLS, special={"cross": ("cross", True)})),
    file=FileFormat(
        "reflect", Table(shapes.cells, Clue("cross", {"+": True}), _Triangle("triangle")), lines()
    ),
    layers=("triangle", "cross"),
)
