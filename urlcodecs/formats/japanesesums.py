"""Japanese Sums. The layer "digits" is the largest number that may be written."""

from urlcodecs.format import Format
from urlcodecs.formats._board_number import CountLine, CountSegment, require_count
from urlcodecs.formats._line_lists import ListedCells, Lists, require_short_lists
from urlcodecs.formats._shaded_digits import CELL_NOTES, CELL_TOKENS
from urlcodecs.puzzle import Puzzle
from urlcodecs.puzzlink import IfAny, UrlFormat, number16
from urlcodecs.pzprv3 import FileFormat


def _validate(puzzle: Puzzle) -> None:
    require_count("digits")(puzzle)
    require_short_lists(puzzle)


FORMAT = Format(
    "japanesesums",
    url=UrlFormat(
        "japanesesums",
        CountSegment("digits"),
        Lists(0),
        IfAny("number", number16()),
        default=lambda grid: {"digits": {0: 4}},
    ),
    file=FileFormat("japanesesums", CountLine("digits"), ListedCells(0, *CELL_TOKENS, notes=CELL_NOTES)),
    validate=_validate,
    layers=("numbers", "number", "digits"),
)
