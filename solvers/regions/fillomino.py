"""Fillomino."""

from cspuz.genre import Genre, Recipe, overlays
from solvers.regions._fillomino_techniques import techniques
from solvers.regions._pieces_drafts import from_regions, some_sizes, unlike_its_neighbours
from solvers.regions._sized_regions import (
    FILLOMINO_CLUES,
    FILLOMINO_RULES,
    NO_SIZE_ZERO,
    NUMBERED_WALLS,
    SIZED_REGIONS,
)
from urlcodecs.formats.fillomino import FORMAT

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
