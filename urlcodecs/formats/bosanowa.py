"""Bosanowa. A cell without a circle is a hole."""

from dataclasses import replace

from urlcodecs.errors import InputError
from urlcodecs.format import Format
from urlcodecs.puzzle import Puzzle, position_name
from urlcodecs.puzzlink import UrlFormat, binary, number16
from urlcodecs.pzprv3 import Clue, FileFormat, Table, pencil_marks, shapes
from urlcodecs.pzprv3.answers import WrittenNumber


def _require_circles(puzzle: Puzzle) -> None:
    for cell in sorted(puzzle["number"].keys() & puzzle["hole"].keys()):
        raise InputError(f"the number at {position_name(cell)} has no circle: add one, or remove the number")


def _drop_bare_numbers(puzzle: Puzzle) -> Puzzle:
    kept = {cell: number for cell, number in puzzle["number"].items() if cell not in puzzle["hole"]}
    return replace(puzzle, clues={**puzzle.clues, "number": kept})


FORMAT = Format(
    "bosanowa",
    aliases=("bossanova",),
    url=UrlFormat("bosanowa", binary("hole"), number16(), display_flags="ht"),
    file=FileFormat(
        "bosanowa",
        Table(shapes.cells, Clue("hole", {".": True}), Clue("number", numbers=""), blank="0"),
        Table(
            shapes.cells,
            WrittenNumber("number", numbers=""),
            notes="^0$",
            given=lambda puzzle, cell: cell in puzzle["number"] or cell in puzzle["hole"],
        ),
        pencil_marks(shapes.edges, blank="."),
    ),
    validate=_require_circles,
    repair=_drop_bare_numbers,
    layers=("number", "hole"),
)
