"""Pentominous. The letters F I L N P T U V W X Y Z are the numbers 0 to 11."""

from urlcodecs.errors import InputError
from urlcodecs.format import Format
from urlcodecs.puzzle import Puzzle, position_name
from urlcodecs.puzzlink import IfAny, UrlFormat, border, number16
from urlcodecs.puzzlink.runs import corner_holes
from urlcodecs.pzprv3 import FileFormat, cell_numbers, pencil_marks
from urlcodecs.pzprv3.answers import CANDIDATES, division_with_given_walls
from urlcodecs.pzprv3.clues import HOLE


def _require_letters(puzzle: Puzzle) -> None:
    for cell, clue in puzzle["number"].items():
        if clue not in range(12):
            raise InputError(f"the puzzle is faulty: the {clue} at {position_name(cell)} names no pentomino")


FORMAT = Format(
    "pentominous",
    url=UrlFormat(
        "pentominous",
        number16(special={12: ("hole", True)}),
        IfAny("wall", border()),
        default=lambda grid: corner_holes(grid, 5),
    ),
    file=FileFormat(
        "pentominous",
        cell_numbers(HOLE),
        pencil_marks(tokens=rf"([-+=%c.]|[0-9]+)?({CANDIDATES})?", blank="."),
        division_with_given_walls(),
    ),
    validate=_require_letters,
)
