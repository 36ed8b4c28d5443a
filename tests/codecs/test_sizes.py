"""A format that brings its own board and size header."""

from functools import cached_property

import pytest

from urlcodecs import Format, Grid, InputError, Puzzle, decode, encode_file, encode_url
from urlcodecs.geometry import Board
from urlcodecs.puzzlink import UrlFormat, number10
from urlcodecs.pzprv3 import FileFormat, numbers_and_shading
from urlcodecs.sizes import Size, read_count, read_grid


class Stairs(Board):
    def __init__(self, height, width, step):
        self.height, self.width, self.step = height, width, step

    @property
    def size(self):
        return self.height, self.width, self.step

    @cached_property
    def rows(self):
        return tuple(tuple((y, x) for x in range(self.width - y * self.step)) for y in range(self.height))


class StairsSize(Size):
    url_fields = ("width", "height", "step")
    file_fields = ("height", "width", "step")

    def read(self, fields):
        return Stairs(*read_grid(fields["height"], fields["width"]).size, read_count(fields["step"], "step"))

    def write(self, board):
        return {**super().write(board), "step": board.step}


STAIRS = Format(
    "stairs",
    url=UrlFormat("stairs", number10(), size=StairsSize()),
    file=FileFormat("stairs", numbers_and_shading(), size=StairsSize()),
)
FIND = {"stairs": STAIRS}.get


def test_the_board_survives_both_forms():
    puzzle = decode("stairs/3/2/1/1c2", find=FIND).puzzle
    assert puzzle == Puzzle("stairs", Stairs(2, 3, 1), {"number": {(0, 0): 1, (1, 1): 2}})
    assert encode_url(puzzle, STAIRS) == "https://puzz.link/p?stairs/3/2/1/1c2"
    text = encode_file(puzzle, {"shaded": {(1, 0): True}}, STAIRS)
    assert text == "pzprv3\nstairs\n2\n3\n1\n1 . . \n# 2 \n"
    assert decode(text, find=FIND).puzzle == puzzle


def test_a_missing_field_is_named():
    with pytest.raises(InputError, match="stairs/WIDTH/HEIGHT/STEP/BODY"):
        decode("stairs/3/2", find=FIND)


def test_a_header_that_loses_the_board_is_refused():
    with pytest.raises(InputError, match="cannot hold a board like Stairs"):
        encode_url(Puzzle("nurikabe", Stairs(2, 3, 1)))
    with pytest.raises(InputError, match="not square"):
        encode_file(Puzzle("sudoku", Grid(4, 6)))
