"""Fake Arrow."""

from urlcodecs.format import Format
from urlcodecs.geometry import DIRECTIONS
from urlcodecs.puzzlink import UrlFormat, border, number16
from urlcodecs.puzzlink.body import PZPRXS
from urlcodecs.pzprv3 import Clue, FileFormat, Mark, Table, shapes, walls
from urlcodecs.pzprv3.answers import lines_with_arrows
from urlcodecs.pzprv3.clues import ARROW_DIGITS

_CLUES = dict(enumerate([*[("arrow", way) for way in DIRECTIONS], ("hole", True)], 1))
_CELLS = Table(shapes.cells, Clue("hole", {"#": True}), Clue("arrow", ARROW_DIGITS))
_SHADING = Table(
    shapes.cells,
    Mark("shaded", {"1": True, "+": False}),
    given=lambda puzzle, cell: cell not in puzzle["arrow"],
)

FORMAT = Format(
    "fakearrow",
    url=UrlFormat("fakearrow", border(), number16(None, special=_CLUES), prefix=PZPRXS),
    file=FileFormat("fakearrow", walls(), _CELLS, lines_with_arrows(), _SHADING),
    layers=("arrow", "wall", "hole"),
)
