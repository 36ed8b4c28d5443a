"""Icelom. A `?` on ice that the path crosses twice is counted twice, as on puzz.link."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from cspuz.genre import Answer, Drafting, Genre, Recipe, Rule, Violation
from cspuz.genre.facts import puzzle_fact
from solvers.lines._ice_numbers import IN_ORDER, RANK_CLUES
from solvers.lines._ice_paths import (
    GATE_CLUES,
    ICE_CLUES,
    ICE_PATH,
    PATH_LINES,
    VISITED,
    random_ice_path,
)
from urlcodecs import Puzzle
from urlcodecs.formats.icelom import FORMAT
from urlcodecs.geometry import Cell

if TYPE_CHECKING:
    from random import Random


@puzzle_fact
def cells_to_pass(puzzle: Puzzle) -> list[Cell]:
    return [cell for cell in puzzle.board.cells if cell not in puzzle["tint"] or cell in puzzle["number"]]


def missed_cells(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    if missed := [cell for cell in cells_to_pass(puzzle) if cell not in answer.view(VISITED)]:
        yield Violation("The path misses a white cell or a number.", missed)


EVERY_WHITE_CELL = Rule(
    "every-cell",
    "The path passes every cell that is not ice, and every number.",
    "線は、氷でないすべてのマスと、すべての数字を通ります。",
    prepare=lambda m, puzzle: m.know(VISITED.name, dict.fromkeys(cells_to_pass(puzzle), True)),
    check=missed_cells,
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
    recipe=Recipe(0.14, drafting=Drafting(numbered_path)),
)
