"""Nagareru-Loop. A plain black cell is a "hole"."""

from urlcodecs.format import Format
from urlcodecs.geometry import DIRECTIONS
from urlcodecs.puzzlink import Alphabet, Runs, UrlFormat
from urlcodecs.puzzlink.alphabet import DIGITS
from urlcodecs.pzprv3 import Clue, FileFormat, Table, shapes
from urlcodecs.pzprv3.answers import lines_with_arrows

_CLUES = [*[("arrow", way) for way in DIRECTIONS], ("hole", True), *[("fan", way) for way in DIRECTIONS]]
_CODES = Alphabet(DIGITS[10:], {str(code): code for code in range(1, 10)})
_CELLS = Table(
    shapes.cells,
    Clue("arrow", dict(zip("udlr", DIRECTIONS))),
    Clue("hole", {"N": True}),
    Clue("fan", dict(zip("UDLR", DIRECTIONS))),
)

FORMAT = Format(
    "nagare",
    url=UrlFormat("nagare", Runs(None, _CODES, special=dict(enumerate(_CLUES, 1)))),
    file=FileFormat("nagare", _CELLS, lines_with_arrows()),
    layers=("arrow", "fan", "hole"),
)
