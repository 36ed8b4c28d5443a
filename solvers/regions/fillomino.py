"""Fillomino."""

from __future__ import annotations

from collections.abc import Mapping, Set
from typing import TYPE_CHECKING

from cspuz.genre import Genre, Recipe, overlays
from cspuz.genre.layouts import Piece, grown
from solvers.regions._fillomino_techniques import techniques
from solvers.regions._pieces_drafts import from_regions
from solvers.regions._sized_regions import (
    FILLOMINO_CLUES,
    FILLOMINO_RULES,
    NO_SIZE_ZERO,
    NUMBERED_WALLS,
    SIZED_REGIONS,
)
from urlcodecs.formats.fillomino import FORMAT
from urlcodecs.geometry import Board, Cell

if TYPE_CHECKING:
    from random import Random


def unlike_its_neighbours(
    board: Board, random: Random, cell: Cell, free: Set[Cell], laid: Mapping[Cell, Piece]
) -> Piece | None:
    for size in random.choices(range(1, 10), (8, 10, 12, 12, 10, 8, 4, 3, 2), k=6):
        cells = grown(board, cell, size, free, random)
        if all(len(laid.get(other, ())) != len(cells) for at in cells for other in board.neighbors[at]):
            return dict.fromkeys(cells)
    return None


def some_sizes(region: Piece, random: Random) -> Mapping[str, Mapping[Cell, int]]:
    return {
        "number": dict.fromkeys(
            random.sample(list(region), (len(region) + 2) // 2 - (len(region) == 2)), len(region)
        )
    }


GENRE = Genre(
    FORMAT,
    name="Fillomino",
    name_ja="フィルオミノ",
    rules=FILLOMINO_RULES,
    shortcuts=[SIZED_REGIONS],
    techniques=techniques,
    example="https://puzz.link/p?fillomino/5/5/h25k43h4g32g4i12g",
    clues=FILLOMINO_CLUES,
    answer=[NUMBERED_WALLS],
    overlays=[overlays.region_sizes],
    recipe=Recipe(
        0.39,
        range(1, 10),
        drafting=from_regions(unlike_its_neighbours, some_sizes),
        planted=True,
        fewest=0.38,
    ),
    departures=[NO_SIZE_ZERO],
    difficulty_scale=0.8,
)
