"""Box. Every row and column has a sum."""

from typing import Any

from urlcodecs.format import Format
from urlcodecs.puzzle import Puzzle
from urlcodecs.puzzlink import Alphabet, LongTokens, Runs, UrlFormat, slots
from urlcodecs.puzzlink.alphabet import DIGITS
from urlcodecs.pzprv3 import FileFormat, Table, shapes
from urlcodecs.pzprv3.answers import shade_marks
from urlcodecs.pzprv3.clues import LINE_NUMBERS


def _spell(total: Any) -> str:
    """A text has no blank, so a sum that is missing or too large reads back as another."""
    high, low = divmod(total if total in range(32**2) else 0, 32)
    return f"-{DIGITS[high]}{DIGITS[low]}" if high else DIGITS[low]


_SUMS = Alphabet(
    "",
    {digit: total for total, digit in enumerate(DIGITS[:32])},
    LongTokens("-[0-9a-v]{2}", lambda token: int(token[1:], 32), _spell),
)


class _Sums(Runs):
    def write(self, puzzle: Puzzle) -> str:
        return "".join(_spell(puzzle["outside"].get(slot)) for slot in slots.top_and_left(puzzle.grid, {}))


FORMAT = Format(
    "box",
    url=UrlFormat(
        "box",
        _Sums("outside", _SUMS, slots.top_and_left),
        default=lambda grid: {"outside": dict.fromkeys(slots.top_and_left(grid, {}), 0)},
    ),
    file=FileFormat("box", Table(shapes.with_margin, shade_marks(), margin=LINE_NUMBERS)),
    layers=("outside",),
)
