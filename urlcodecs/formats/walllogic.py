"""Wall Logic."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import Alphabet, Runs, UrlFormat
from urlcodecs.puzzlink.alphabet import DIGITS, WIDE_NUMBERS, digit_words
from urlcodecs.pzprv3 import Clue, FileFormat, Mark, Table, cell_numbers, shapes
from urlcodecs.pzprv3.clues import ARROW_DIGITS

FORMAT = Format(
    "walllogic",
    url=UrlFormat(
        "walllogic",
        Runs(
            "number",
            Alphabet(DIGITS[16:], {**digit_words(16), "+": "+"}, WIDE_NUMBERS),
            special={"+": ("hole", True)},
        ),
    ),
    file=FileFormat(
        "walllogic",
        cell_numbers(Clue("hole", {"#": True})),
        Table(shapes.cells, Mark("arrow", {**ARROW_DIGITS, ".": "empty"}), notes="^-$"),
    ),
    layers=("number", "hole"),
)
