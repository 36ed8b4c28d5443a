"""Gravel. A cell may have both a circle and a number."""

import re
from typing import Any

from urlcodecs.format import Format
from urlcodecs.puzzle import Marks, Puzzle
from urlcodecs.puzzlink import IfAny, UrlFormat, binary, circles, number16
from urlcodecs.puzzlink.body import PZPRXS
from urlcodecs.pzprv3 import Clue, FileFormat, Sheet, Table, division, shapes
from urlcodecs.pzprv3.answers import shade_marks
from urlcodecs.pzprv3.clues import NUMBER

_SHADE = shade_marks()
_CIRCLE = Clue("circle", {"a": "white", "b": "black"})


class _Cells(Table):
    """`x` for a hole. Any other token is the shading or `_`, and then the circle and the number, if any."""

    def read_token(self, sheet: Sheet, position: Any, token: str) -> bool:
        if token == "x":
            sheet.clues["hole"][position] = True
            return True
        if not (found := re.fullmatch("([#+_])([ab]?)(-|[0-9]{0,9})", token)):
            return False
        for part in filter(None, found.groups()):
            super().read_token(sheet, position, part)
        return True

    def write_token(self, puzzle: Puzzle, marks: Marks, position: Any) -> str:
        if position in puzzle["hole"]:
            return "x"
        clues = [tokens.spell(puzzle[tokens.layer].get(position)) or "" for tokens in (_CIRCLE, NUMBER)]
        return "".join([_SHADE.spell(marks.get("shaded", {}).get(position)) or self.blank, *clues])


FORMAT = Format(
    "gravel",
    url=UrlFormat("gravel", circles(), number16(), IfAny("hole", binary("hole")), prefix=PZPRXS),
    file=FileFormat("gravel", _Cells(shapes.cells, _SHADE, _CIRCLE, NUMBER, blank="_"), division()),
    layers=("circle", "number", "hole"),
)
