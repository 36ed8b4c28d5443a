"""FiveCells."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, number10
from urlcodecs.puzzlink.runs import corner_holes
from urlcodecs.pzprv3 import FileFormat, cell_numbers, division
from urlcodecs.pzprv3.clues import HOLE

FORMAT = Format(
    "fivecells",
    url=UrlFormat(
        "fivecells", number10(special={7: ("hole", True)}), default=lambda grid: corner_holes(grid, 5)
    ),
    file=FileFormat("fivecells", cell_numbers(HOLE), division(framed=True)),
    layers=("number", "hole"),
)
