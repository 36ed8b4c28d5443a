"""KenKen. A cage's clue is an operation, or `?` for any, and its result."""

from urlcodecs.format import Format
from urlcodecs.formats._tagged_numbers import tagged_numbers
from urlcodecs.puzzle import UNKNOWN
from urlcodecs.puzzlink import NO_HOST, UrlFormat, border, slots
from urlcodecs.puzzlink.runs import RoomClues

OPERATIONS = ("+", "-", "×", "÷", UNKNOWN)

FORMAT = Format(
    "kenken",
    aliases=("calcudoku", "mathdoku", "tomtom"),
    url=UrlFormat(
        "kenken", border(), RoomClues("result", tagged_numbers(OPERATIONS), slots.rooms), prefix=NO_HOST
    ),
    layers=("result", "wall"),
)
