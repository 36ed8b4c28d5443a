"""Pipelink. A piece `?` says nothing. With circles, it is an old spelling of Pipelink Returns."""

import re

from urlcodecs.format import Format
from urlcodecs.formats._pipe_pieces import LETTERS
from urlcodecs.puzzle import UNKNOWN
from urlcodecs.puzzlink import Alphabet, Runs, UrlFormat
from urlcodecs.puzzlink.alphabet import DIGITS
from urlcodecs.pzprv3 import Clue, FileFormat, Table, lines, shapes
from urlcodecs.pzprv3.clues import Word

_PIECES = Alphabet(DIGITS[17:], {".": UNKNOWN, **LETTERS})

FORMAT = Format(
    "pipelink",
    url=UrlFormat("pipelink", Runs("piece", _PIECES)),
    file=FileFormat(
        "pipelink",
        Word("pipe", "circle", "ice"),
        Table(shapes.cells, Clue("piece", {"-": UNKNOWN, **LETTERS})),
        lines(),
    ),
    url_sibling=lambda rest: ("pipelinkr", rest) if re.match(r"\d+/\d+/[a-z.]*\d", rest) else None,
    file_sibling=lambda rows: "pipelinkr" if any("o" in row.split() for row in rows) else None,
    layers=("piece",),
)
