"""Hitori."""

from urlcodecs.format import Format
from urlcodecs.puzzle import UNKNOWN
from urlcodecs.puzzlink import Alphabet, LongTokens, Runs, UrlFormat
from urlcodecs.puzzlink.alphabet import DIGITS, in_base36
from urlcodecs.pzprv3 import FileFormat, cell_numbers, pencil_lines, shading

_ALPHABET = Alphabet(
    ".",
    {**{digit: value for value, digit in enumerate(DIGITS)}, "@": UNKNOWN, "%": UNKNOWN},
    LongTokens(
        "-[0-9a-z]{2}",
        lambda token: int(token[1:], 36),
        lambda value: "-" + in_base36(value) if value in range(36 * 36) else None,
    ),
)

FORMAT = Format(
    "hitori",
    url=UrlFormat("hitori", Runs("number", _ALPHABET), kanpen=cell_numbers()),
    file=FileFormat("hitori", cell_numbers(), shading(), pencil_lines()),
    layers=("number",),
)
