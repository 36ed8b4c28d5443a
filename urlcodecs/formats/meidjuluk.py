"""Meidjuluk."""

from urlcodecs.format import Format
from urlcodecs.formats._size_bank import LAST_SECTIONS, BoardAndSizes, one_to_nine
from urlcodecs.puzzlink import UrlFormat, number16
from urlcodecs.puzzlink.body import PZPRXS
from urlcodecs.pzprv3 import FileFormat, cell_numbers, division
from urlcodecs.pzprv3.clues import HOLE

FORMAT = Format(
    "meidjuluk",
    url=UrlFormat(
        "meidjuluk", BoardAndSizes(number16(special={0: ("hole", True)})), default=one_to_nine, prefix=PZPRXS
    ),
    file=FileFormat("meidjuluk", cell_numbers(HOLE), division(), *LAST_SECTIONS),
    layers=("number", "hole", "sizes"),
)
