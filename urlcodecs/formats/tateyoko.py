"""Tatebo-Yokobo. The layer "number" is on white cells, and "block" holds the black ones."""

import re

from urlcodecs.format import Format
from urlcodecs.formats._two_digits import TWO_DIGITS
from urlcodecs.puzzle import UNKNOWN, Puzzle
from urlcodecs.puzzlink import Alphabet, Body, Runs, UrlFormat
from urlcodecs.puzzlink.alphabet import digit_words
from urlcodecs.pzprv3 import Clue, FileFormat, Mark, Table, shapes

_BLOCKS = {"x": UNKNOWN, **dict(zip("opqrs", range(5)))}
_LONGEST_RUN = 15
_RUN = re.compile("i[1-9a-f]")
_ALPHABET = Alphabet("n", {**digit_words(16), **{letter: letter for letter in _BLOCKS}}, TWO_DIGITS)


class _Cells(Runs):
    """A run of blanks is `i` and its length, which stands for as many `n`."""

    def read(self, body: Body) -> None:
        text, count = body.text, len(body.grid.cells)
        spelled, ends = "", {0: 0}
        for token in re.finditer(f"{_RUN.pattern}|i$|.", text):
            run = token[0]
            spelled += (
                "n" * int(run[1], 16)
                if _RUN.match(run)
                else ""
                if token.span() == (len(text) - 1, len(text)) and run == "i"
                else run
            )
            ends[len(spelled)] = token.end()
        body.text = spelled
        super().read(body)
        end = min(at for at in ends if at >= body.at)
        body.spilled |= end - body.at >= body.row_of(count)
        body.text, body.at = text, ends[end]

    def write(self, puzzle: Puzzle) -> str:
        return re.sub(f"n{{2,{_LONGEST_RUN}}}", lambda run: f"i{len(run[0]):x}", super().write(puzzle))


FORMAT = Format(
    "tateyoko",
    url=UrlFormat(
        "tateyoko",
        _Cells("number", _ALPHABET, special={letter: ("block", n) for letter, n in _BLOCKS.items()}),
    ),
    file=FileFormat(
        "tateyoko",
        Table(
            shapes.cells,
            Clue("block", {"f": UNKNOWN, **dict(zip("eabcd", range(5)))}),
            Clue("number", {"?": UNKNOWN}, numbers=""),
        ),
        Table(shapes.cells, Mark("bar", {"1": "upright", "2": "level", ".": "empty"}), notes="^0$"),
    ),
    layers=("number", "block"),
)
