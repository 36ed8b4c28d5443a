"""Snake Egg. A 0 in its text is a black circle."""

from urlcodecs.format import Format
from urlcodecs.formats._size_bank import LAST_SECTIONS, BoardAndSizes, one_to_nine
from urlcodecs.puzzle import Puzzle
from urlcodecs.puzzlink import Body, Piece, UrlFormat, number10, number16
from urlcodecs.puzzlink.body import PZPRXS
from urlcodecs.pzprv3 import Clue, FileFormat, cell_numbers, shading


class _Cells(Piece):
    """Decimal digits, or hexadecimal ones after a `-`."""

    narrow, wide = (numbers(special={0: ("circle", "black")}) for numbers in (number10, number16))

    def read(self, body: Body) -> None:
        is_wide = body.text.startswith("-", body.at)
        body.at += is_wide
        (self.wide if is_wide else self.narrow).read(body)

    def write(self, puzzle: Puzzle) -> str:
        if any(isinstance(number, int) and number > 9 for number in puzzle["number"].values()):
            return "-" + self.wide.write(puzzle)
        return self.narrow.write(puzzle)


FORMAT = Format(
    "snakeegg",
    url=UrlFormat("snakeegg", BoardAndSizes(_Cells()), default=one_to_nine, prefix=PZPRXS),
    file=FileFormat("snakeegg", cell_numbers(Clue("circle", {"0": "black"})), shading(), *LAST_SECTIONS),
    layers=("number", "circle", "sizes"),
)
