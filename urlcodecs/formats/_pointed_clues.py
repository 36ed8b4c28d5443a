"""Clues of the layer "arrow" that start with a direction, and go on with something other than one number."""

from collections.abc import Callable
from typing import Any

from urlcodecs.errors import InputError
from urlcodecs.puzzle import Puzzle, position_name


def arrows_required(noun: Callable[[Any], str | None]) -> Callable[[Puzzle], None]:
    """`Format.validate`. `noun` names a clue that lacks a direction, or gives None if it needs none."""

    def validate(puzzle: Puzzle) -> None:
        for cell, clue in puzzle["arrow"].items():
            if clue[0] is None and (name := noun(clue)):
                raise InputError(f"the puzzle is faulty: the {name} at {position_name(cell)} has no arrow")

    return validate
