"""Oyakodori. The birds are the layer "circle", and the nests "tint"."""

from typing import Any

from urlcodecs.format import Format
from urlcodecs.puzzle import Marks, Puzzle
from urlcodecs.puzzlink import UrlFormat, binary, border, circles
from urlcodecs.pzprv3 import Clue, FileFormat, Sheet, Table, lines, shapes, walls

_CELLS = {
    "3": ("white", False),
    "4": ("black", False),
    "9": (None, True),
    "11": ("white", True),
    "12": ("black", True),
}
_TOKENS = {cell: token for token, cell in _CELLS.items()}


class _Cells(Table):
    def read_token(self, sheet: Sheet, position: Any, token: str) -> bool:
        for layer, value in zip(("circle", "tint"), _CELLS.get(token, ())):
            if value:
                sheet.clues[layer][position] = value
        return token in _CELLS

    def write_token(self, puzzle: Puzzle, marks: Marks, position: Any) -> str:
        return _TOKENS.get((puzzle["circle"].get(position), position in puzzle["tint"]), self.blank)


FORMAT = Format(
    "oyakodori",
    url=UrlFormat("oyakodori", border(), circles(), binary("tint")),
    file=FileFormat("oyakodori", _Cells(shapes.cells, Clue("circle")), walls(), lines()),
    layers=("circle", "tint", "wall"),
)
