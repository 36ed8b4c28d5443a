"""Sudoku."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, number16
from urlcodecs.pzprv3 import FileFormat, answer_numbers, cell_numbers

FORMAT = Format(
    "sudoku",
    url=UrlFormat("sudoku", number16(), kanpen=cell_numbers()),
    file=FileFormat("sudoku", cell_numbers(), answer_numbers(), square=True),
)
