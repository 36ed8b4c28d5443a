"""Sudoku."""

import re

from urlcodecs.format import Format
from urlcodecs.puzzle import Puzzle
from urlcodecs.puzzlink import Body, Piece, UrlFormat, number16
from urlcodecs.pzprv3 import FileFormat, answer_numbers, cell_numbers
from urlcodecs.typed import read_sudoku


class _RuleSwitches(Piece):
    """Editors for variants append their extra rules as `.aNUMBER`, and then the clues of those rules."""

    def read(self, body: Body) -> None:
        if switches := re.match(r"\.a[1-9][0-9]*(?:\.[0-9a-z.+-]*)?", body.text[body.at :]):
            body.at += switches.end()
            body.variant, body.row_follows = "", False

    def write(self, puzzle: Puzzle) -> str:
        return ""


FORMAT = Format(
    "sudoku",
    url=UrlFormat("sudoku", number16(), _RuleSwitches(), kanpen=cell_numbers()),
    file=FileFormat("sudoku", cell_numbers(), answer_numbers(), square=True),
    typed=read_sudoku,
    layers=("number",),
)
