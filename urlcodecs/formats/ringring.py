"""Ring-ring."""

from urlcodecs.format import Format
from urlcodecs.formats._gaps import spell_gaps
from urlcodecs.puzzle import Puzzle
from urlcodecs.puzzlink import Body, Piece, UrlFormat
from urlcodecs.puzzlink.alphabet import DIGITS
from urlcodecs.pzprv3 import Clue, FileFormat, Table, lines, shapes

_FULL_RUN = "."


class _Holes(Piece):
    """A digit is so many white cells and a black one, and a dot 36 white ones. The last few are left out."""

    def read(self, body: Body) -> None:
        cells, filled = body.board.cells, 0
        while body.at < len(body.text) and (letter := body.text[body.at]) in DIGITS + _FULL_RUN:
            filled += len(DIGITS) if letter == _FULL_RUN else DIGITS.index(letter) + 1
            body.at += 1
            if filled > len(cells):
                body.spilled = True
            elif letter != _FULL_RUN:
                body.clues["hole"][cells[filled - 1]] = True
        if not body.at:
            body.refuse(0)
        if len(cells) - filled >= len(DIGITS):
            body.cut_short(f"{len(cells) - filled} of {len(cells)} cells are missing")
        body.may_go_on = filled < len(cells)

    def write(self, puzzle: Puzzle) -> str:
        return spell_gaps(puzzle.board.cells, puzzle["hole"])[:-1]


FORMAT = Format(
    "ringring",
    url=UrlFormat("ringring", _Holes()),
    file=FileFormat("ringring", Table(shapes.cells, Clue("hole", {"1": True}), blank="0"), lines()),
    layers=("hole",),
)
