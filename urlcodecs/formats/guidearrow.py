"""Guide Arrow."""

from typing import Any

from urlcodecs.errors import InputError
from urlcodecs.format import Format
from urlcodecs.formats._lone_clue import LoneClue, LoneClueInFile, LoneClueInUrl
from urlcodecs.geometry import DIRECTIONS, Cell
from urlcodecs.puzzle import UNKNOWN, Puzzle
from urlcodecs.puzzlink import UrlFormat, number4
from urlcodecs.pzprv3 import Clue, FileFormat, Table, pencil_lines, shading, shapes
from urlcodecs.pzprv3.clues import ARROW_DIGITS

_ARROWS: dict[Any, Any] = {UNKNOWN: UNKNOWN, **dict(enumerate(DIRECTIONS, 1))}


def goal_of(puzzle: Puzzle) -> Cell:
    if len(puzzle["goal"]) != 1:
        raise InputError(
            f"guidearrow needs exactly one star, not {len(puzzle['goal'])}: correct the layer goal"
        )
    goal: Cell = next(iter(puzzle["goal"]))
    return goal


_GOAL = LoneClue("goal", True, goal_of, lambda grid: (0, 0))

FORMAT = Format(
    "guidearrow",
    url=UrlFormat(
        "guidearrow",
        LoneClueInUrl(_GOAL, missing="the star is missing"),
        number4(None, special={code: ("arrow", clue) for code, clue in _ARROWS.items()}),
        default=_GOAL.default,
    ),
    file=FileFormat(
        "guidearrow",
        LoneClueInFile(
            _GOAL, malformed="expected two odd numbers for the star", outside="the star must be on the board"
        ),
        Table(shapes.cells, Clue("arrow", {"-": UNKNOWN, **ARROW_DIGITS})),
        shading(),
        pencil_lines(),
    ),
    layers=("arrow", "goal"),
)
