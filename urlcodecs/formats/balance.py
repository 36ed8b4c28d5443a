"""Balance Loop. A circle is a colour, and a number or `?`."""

from typing import Any

from urlcodecs.format import Format
from urlcodecs.puzzle import UNKNOWN
from urlcodecs.puzzlink import Alphabet, LongTokens, Runs, UrlFormat
from urlcodecs.puzzlink.alphabet import DIGITS, WIDE_NUMBERS
from urlcodecs.pzprv3 import Clue, ConfigFlag, FileFormat, Table, lines, shapes
from urlcodecs.pzprv3.clues import NUMBER

COLOURS = ("white", "black")


def _circle(code: int) -> tuple[str, int | str]:
    return COLOURS[code % 2], code // 2 or UNKNOWN


def _spell(circle: Any) -> str | None:
    match circle:
        case (colour, int(total)) if colour in COLOURS:
            return WIDE_NUMBERS.spell(2 * total + COLOURS.index(colour))
    return None


class _Circle(Clue):
    """A colour's code and a number, such as `1,5`."""

    def parse(self, token: str) -> Any:
        code, _, number = token.partition(",")
        total = UNKNOWN if number == "-2" else NUMBER.parse(number)
        return (COLOURS[int(code)], total) if code in ("0", "1") and total is not None else None

    def spell(self, value: Any) -> str | None:
        match value:
            case (colour, total) if colour in COLOURS:
                return f"{COLOURS.index(colour)},{-2 if total == UNKNOWN else total}"
        return None


_CIRCLES = Alphabet(
    DIGITS[16:],
    {DIGITS[code]: _circle(code) for code in range(16)},
    LongTokens(WIDE_NUMBERS.pattern, lambda token: _circle(WIDE_NUMBERS.parse(token)), _spell),
)

FORMAT = Format(
    "balance",
    url=UrlFormat("balance", Runs("circle", _CIRCLES), flags="f"),
    file=FileFormat("balance", ConfigFlag("f"), Table(shapes.cells, _Circle("circle")), lines()),
    layers=("circle",),
)
