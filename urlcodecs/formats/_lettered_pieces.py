"""Pentominous and Tetrominous, whose letters are numbers from 0. A player may write them too."""

from collections.abc import Collection
from typing import Any

from urlcodecs.errors import InputError
from urlcodecs.format import Format
from urlcodecs.puzzle import Puzzle, position_name
from urlcodecs.puzzlink import IfAny, UrlFormat, border, number16
from urlcodecs.puzzlink.runs import corner_holes
from urlcodecs.pzprv3 import FileFormat, Mark, Table, cell_numbers, shapes
from urlcodecs.pzprv3.answers import NUMBER_NOTES, division_with_given_walls
from urlcodecs.pzprv3.clues import HOLE


def lettered_format(name: str, size: int, letters: Collection[Any], noun: str) -> Format:
    def require_letters(puzzle: Puzzle) -> None:
        for cell, clue in puzzle["number"].items():
            if clue not in letters:
                raise InputError(f"the puzzle is faulty: the {clue} at {position_name(cell)} names no {noun}")

    return Format(
        name,
        url=UrlFormat(
            name,
            number16(special={12: ("hole", True)}),
            IfAny("wall", border()),
            default=lambda grid: corner_holes(grid, size),
        ),
        file=FileFormat(
            name,
            cell_numbers(HOLE),
            Table(shapes.cells, Mark("number", numbers=""), notes=NUMBER_NOTES),
            division_with_given_walls(),
        ),
        validate=require_letters,
        layers=("number", "hole", "wall"),
    )
