"""Icelom 2. A `?` on ice that the path crosses twice is counted twice, as on puzz.link."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from cspuz.checking.lines import joined_cells
from cspuz.genre import Drafting, Genre, Recipe
from solvers.lines._ice_numbers import IN_ORDER, RANK_CLUES
from solvers.lines._ice_paths import (
    ENDLESS_TRACE,
    EVERY_BARN,
    GATE_CLUES,
    ICE_CLUES,
    ICE_PATH,
    PATH_LINES,
    VISITED,
    random_ice_path,
    walk_along,
)
from solvers.lines._passed_cells import passing
from urlcodecs import Puzzle
from urlcodecs.formats.icelom2 import FORMAT
from urlcodecs.geometry import Cell
from urlcodecs.puzzle import Marks

if TYPE_CHECKING:
    from random import Random


EVERY_NUMBER = passing(
    "visit-numbers",
    "The path passes every number.",
    "線はすべての数字を通ります。",
    path=VISITED,
    cells=lambda puzzle: puzzle["number"],
    fault="The path misses a number.",
)


def numbered_path(blank: Puzzle, wanted: int, random: Random) -> Puzzle | None:
    """Ice spreads to the cells that the path leaves out."""
    puzzle, walk = random_ice_path(blank, random)
    grid, white = blank.grid, [cell for cell in walk[1:-1] if cell not in puzzle["tint"]]
    ice = {cell: True for area in grid.rooms((), set(white)) if puzzle["tint"].keys() & area for cell in area}
    numbered = [cell for cell in white if random.random() < wanted / len(grid.cells) * 2]
    numbers = {cell: rank for rank, cell in enumerate(numbered, 1)}
    return replace(puzzle, clues={"gate": puzzle["gate"], "tint": ice, "number": numbers})


def with_another_number(puzzle: Puzzle, answer: Marks, spot: Cell, random: Random) -> Puzzle | None:
    walk = walk_along(puzzle, joined_cells(answer["line"]))
    white = [cell for cell in walk[1:-1] if cell not in puzzle["tint"]]
    if not (bare := [cell for cell in white if cell not in puzzle["number"]]):
        return None
    new = min(bare, key=lambda cell: abs(cell[0] - spot[0]) + abs(cell[1] - spot[1]) + random.random())
    numbered = [cell for cell in white if cell == new or cell in puzzle["number"]]
    return replace(puzzle, clues={**puzzle.clues, "number": {at: n for n, at in enumerate(numbered, 1)}})


GENRE = Genre(
    FORMAT,
    name="Icelom 2",
    name_ja="アイスローム2",
    rules=[ICE_PATH, EVERY_NUMBER, IN_ORDER, EVERY_BARN],
    example="https://puzz.link/p?icelom2/5/5/4p040q6i13h4g2h5/0/11",
    clues=[RANK_CLUES, ICE_CLUES, GATE_CLUES],
    answer=[PATH_LINES],
    departures=[ENDLESS_TRACE],
    recipe=Recipe(0.12, drafting=Drafting(numbered_path, with_another_number, whole=True)),
)
