"""Slovak Sums. A clue is a sum and a count of dots, either of which may be `?`."""

from typing import Any

from urlcodecs.format import Format
from urlcodecs.formats._board_number import CountLine, CountSegment, require_count
from urlcodecs.puzzle import UNKNOWN
from urlcodecs.puzzlink import Alphabet, LongTokens, Runs, UrlFormat
from urlcodecs.puzzlink.alphabet import DIGITS, WIDE_NUMBERS
from urlcodecs.puzzlink.body import PZPRXS
from urlcodecs.pzprv3 import Clue, FileFormat, Table, shapes
from urlcodecs.pzprv3.answers import NUMBER_NOTES, WrittenNumber
from urlcodecs.pzprv3.clues import NUMBER

PLAIN = (UNKNOWN, UNKNOWN)
_DOTS = (UNKNOWN, 1, 2, 3, 4)


def _clue(code: int) -> tuple[Any, Any]:
    return code // 5 - 1 if code >= 5 else UNKNOWN, _DOTS[code % 5]


def _spell(clue: Any) -> str | None:
    match clue:
        case (int(total), dots) if total >= 0 and dots in _DOTS:
            return WIDE_NUMBERS.spell(5 * (total + 1) + _DOTS.index(dots))
    return None


class _SumAndDots(Clue):
    """Such as `7,2`. A hidden sum is -2, and no dots are 0."""

    def parse(self, token: str) -> Any:
        number, _, dots = token.partition(",")
        total = UNKNOWN if number == "-2" else NUMBER.parse(number)
        return (total, _DOTS[int(dots or 0)]) if total is not None and dots in ("", *"01234") else None

    def spell(self, value: Any) -> str | None:
        match value:
            case (total, dots) if dots in _DOTS:
                return "-" if value == PLAIN else f"{-2 if total == UNKNOWN else total},{_DOTS.index(dots)}"
        return None


_CLUES = Alphabet(
    DIGITS[16:],
    {**{DIGITS[code]: _clue(code) for code in range(16)}, ".": PLAIN},
    LongTokens(WIDE_NUMBERS.pattern, lambda token: _clue(WIDE_NUMBERS.parse(token)), _spell),
)
_WRITTEN = Table(shapes.cells, WrittenNumber("number", numbers=""), notes=NUMBER_NOTES)

FORMAT = Format(
    "slovak",
    url=UrlFormat(
        "slovak",
        CountSegment("digits"),
        Runs("sum", _CLUES),
        prefix=PZPRXS,
        default=lambda grid: {"digits": {0: 3}},
    ),
    file=FileFormat("slovak", CountLine("digits"), Table(shapes.cells, _SumAndDots("sum")), _WRITTEN),
    validate=require_count("digits"),
    layers=("sum", "digits"),
)
