"""Icelom. A `?` on ice that the path crosses twice is counted twice, as on puzz.link."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from cspuz.genre import Drafting, Genre, Recipe
from cspuz.genre.facts import puzzle_fact
from solvers.lines._ice_numbers import IN_ORDER, RANK_CLUES
from solvers.lines._ice_paths import (
    ENDLESS_TRACE,
    GATE_CLUES,
    ICE_CLUES,
    ICE_PATH,
    PATH_LINES,
    VISITED,
    random_ice_path,
)
from solvers.lines._passed_cells import passing
from urlcodecs import Puzzle
from urlcodecs.formats.icelom import FORMAT
from urlcodecs.geometry import Cell

if TYPE_CHECKING:
    from random import Random


@puzzle_fact
def cells_to_pass(puzzle: Puzzle) -> list[Cell]:
    return [cell for cell in puzzle.board.cells if cell not in puzzle["tint"] or cell in puzzle["number"]]


EVERY_WHITE_CELL = passing(
    "every-cell",
    "The path passes every cell that is not ice, and every number.",
    "線は、氷でないすべてのマスと、すべての数字を通ります。",
    path=VISITED,
    cells=cells_to_pass,
    fault="The path misses a white cell or a number.",
)


def numbered_path(blank: Puzzle, wanted: int, random: Random) -> Puzzle | None:
    """Ice lies wherever the path does not go."""
    puzzle, walk = random_ice_path(blank, random)
    white = [cell for cell in walk[1:-1] if cell not in puzzle["tint"]]
    numbered = sorted(random.sample(white, min(wanted, len(white))), key=walk.index)
    ice = {cell: True for cell in blank.board.cells if cell not in white}
    numbers = {cell: rank for rank, cell in enumerate(numbered, 1)}
    return replace(puzzle, clues={"gate": puzzle["gate"], "tint": ice, "number": numbers})


GENRE = Genre(
    FORMAT,
    name="Icelom",
    name_ja="アイスローム",
    rules=[ICE_PATH, EVERY_WHITE_CELL, IN_ORDER],
    example="https://puzz.link/p?icelom/a/5/5/016683p1h2g4n/14/16",
    clues=[RANK_CLUES, ICE_CLUES, GATE_CLUES],
    answer=[PATH_LINES],
    departures=[ENDLESS_TRACE],
    recipe=Recipe(0.14, drafting=Drafting(numbered_path)),
)
