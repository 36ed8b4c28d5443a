"""School Trip."""

from urlcodecs.format import Format
from urlcodecs.geometry import DIRECTIONS
from urlcodecs.puzzle import UNKNOWN
from urlcodecs.puzzlink import Alphabet, Runs, UrlFormat
from urlcodecs.puzzlink.alphabet import DIGITS
from urlcodecs.pzprv3 import Clue, FileFormat, Mark, Table, shapes

_PILLARS = dict(zip(DIGITS, (0, 1, 2, 3, 4, UNKNOWN)))
# A half of a futon is named with the way to its other half. `a` and `f`, which have none yet, are notes.
_HALVES = {
    token: f"{half}-{way}"
    for half, tokens in (("pillow", "bcde"), ("foot", "ghij"))
    for token, way in zip(tokens, DIRECTIONS)
}

FORMAT = Format(
    "shugaku",
    url=UrlFormat("shugaku", Runs("number", Alphabet(DIGITS[6:], _PILLARS))),
    file=FileFormat(
        "shugaku",
        Table(
            shapes.cells,
            Clue("number", _PILLARS),
            Mark("floor", {"#": "aisle", ".": "empty", **_HALVES}),
            notes="^[-af]$",
        ),
    ),
    layers=("number",),
)
