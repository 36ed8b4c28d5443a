"""Narrowfence."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import Alphabet, IfAny, Runs, UrlFormat, binary
from urlcodecs.puzzlink.alphabet import DIGITS
from urlcodecs.puzzlink.body import PZPRXS
from urlcodecs.pzprv3 import Clue, FileFormat, Table, division, shapes
from urlcodecs.pzprv3.clues import HOLE

_SYMBOLS = {"1": "circle", "2": "plus", "3": "cross", "4": "diamond"}

FORMAT = Format(
    "narrow",
    url=UrlFormat(
        "narrow",
        Runs("symbol", Alphabet(DIGITS[16:], _SYMBOLS)),
        IfAny("hole", binary("hole")),
        prefix=PZPRXS,
    ),
    file=FileFormat("narrow", Table(shapes.cells, HOLE, Clue("symbol", _SYMBOLS)), division(framed=True)),
    layers=("symbol", "hole"),
)
