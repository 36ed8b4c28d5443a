"""Pipelink. A piece `?` says nothing."""

from urlcodecs.errors import quoted
from urlcodecs.format import Format
from urlcodecs.pipe_pieces import LETTERS
from urlcodecs.puzzle import UNKNOWN, Marks, Puzzle
from urlcodecs.puzzlink import Alphabet, Runs, UrlFormat
from urlcodecs.puzzlink.alphabet import DIGITS
from urlcodecs.pzprv3 import Clue, FileFormat, Section, Sheet, Table, lines, shapes


class _Style(Section):
    """A line that only says how the board is drawn."""

    def read(self, sheet: Sheet) -> None:
        if (style := sheet.take()) not in ("pipe", "circle", "ice"):
            sheet.refuse(f"expected the word 'pipe', found {quoted(style)}")

    def write(self, puzzle: Puzzle, marks: Marks) -> list[str]:
        return ["pipe"]


_PIECES = Alphabet(DIGITS[17:], {".": UNKNOWN, **LETTERS})

FORMAT = Format(
    "pipelink",
    url=UrlFormat("pipelink", Runs("piece", _PIECES)),
    file=FileFormat(
        "pipelink", _Style(), Table(shapes.cells, Clue("piece", {"-": UNKNOWN, **LETTERS})), lines()
    ),
)
