"""International Borders. A clue of the layer "flag" is a colour and a number, or `?` for none."""

from urlcodecs.format import Format
from urlcodecs.puzzle import UNKNOWN
from urlcodecs.puzzlink import UrlFormat, number16
from urlcodecs.pzprv3 import Clue, FileFormat, Table, shapes
from urlcodecs.pzprv3.answers import shade_marks

COLOURS = ("grey", "red", "blue", "green", "magenta", "yellow", "cyan")
NUMBERS = (UNKNOWN, 0, 1, 2, 3, 4)
_CLUES = {
    10 * tens + ones: (colour, number)
    for tens, colour in enumerate(COLOURS)
    for ones, number in enumerate(NUMBERS)
}

FORMAT = Format(
    "interbd",
    url=UrlFormat("interbd", number16(None, special={code: ("flag", clue) for code, clue in _CLUES.items()})),
    file=FileFormat(
        "interbd",
        Table(shapes.cells, Clue("flag", {str(code): clue for code, clue in _CLUES.items()}), shade_marks()),
    ),
    layers=("flag",),
)
