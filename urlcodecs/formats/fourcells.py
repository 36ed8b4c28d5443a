"""FourCells."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, number10
from urlcodecs.puzzlink.runs import corner_holes
from urlcodecs.pzprv3 import FileFormat, Since, cell_numbers, division
from urlcodecs.pzprv3.clues import HOLE

FORMAT = Format(
    "fourcells",
    url=UrlFormat(
        "fourcells", number10(special={7: ("hole", True)}), default=lambda grid: corner_holes(grid, 4)
    ),
    file=FileFormat(
        "fourcells", cell_numbers(HOLE), Since(1, division(framed=True), before=division()), version=1
    ),
    layers=("number", "hole"),
)
