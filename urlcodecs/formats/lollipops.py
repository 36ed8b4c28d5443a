"""Lollipops."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, number10
from urlcodecs.pzprv3 import Clue, FileFormat, Mark, Table, shapes

PARTS = ("circle", "upright", "level")
_TOKENS = dict(zip("123", PARTS))

FORMAT = Format(
    "lollipops",
    url=UrlFormat(
        "lollipops", number10(None, special={int(token): ("symbol", part) for token, part in _TOKENS.items()})
    ),
    file=FileFormat(
        "lollipops",
        Table(shapes.cells, Clue("symbol", _TOKENS)),
        Table(
            shapes.cells,
            Mark("symbol", {**_TOKENS, "+": "empty"}),
            given=lambda puzzle, cell: cell in puzzle["symbol"],
        ),
    ),
    layers=("symbol",),
)
