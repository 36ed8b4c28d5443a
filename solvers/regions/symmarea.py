"""Symmetry Area."""

from collections.abc import Iterator

from cspuz.checking.regions import without_partner
from cspuz.genre import Answer, Genre, Recipe, Rule, Shortcut, Violation, overlays
from cspuz.rules.clue_cells import known_numbers
from cspuz.rules.regions import REGIONS, WALLS_PART_REGIONS
from solvers.regions._half_turns import sized_symmetric_regions, symmetric_regions
from solvers.regions._pieces_drafts import from_regions, only_if, some_sizes, unlike_its_neighbours
from solvers.regions._sized_regions import (
    FILLOMINO_CLUES,
    FILLOMINO_RULES,
    NO_SIZE_ZERO,
    NUMBERED_WALLS,
    SIZED_REGIONS,
    SIZES,
)
from urlcodecs import Puzzle
from urlcodecs.formats.symmarea import FORMAT


def lopsided_regions(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for region in answer.view(REGIONS):
        if without_partner(set(region), region):
            yield Violation("A region changes under a half turn.", region)


SYMMETRIC = Rule(
    "symmetric-regions",
    "Every region looks the same after a half turn.",
    "どのブロックも点対称な形です。",
    constrain=lambda m, puzzle: symmetric_regions(m.view(REGIONS)),
    check=lopsided_regions,
    assumes=[WALLS_PART_REGIONS],
)
NEAR_CENTRES = Shortcut(
    lambda m, puzzle: sized_symmetric_regions(m.view(REGIONS), known_numbers(puzzle)),
    assumes=[WALLS_PART_REGIONS, SIZES, SYMMETRIC],
)
"""A number keeps the centre of its region near."""

SYMMETRIC_PIECE = only_if(lambda cells: not without_partner(set(cells), cells), unlike_its_neighbours)

GENRE = Genre(
    FORMAT,
    name="Symmetry Area",
    name_ja="シンメトリーエリア",
    rules=[*FILLOMINO_RULES, SYMMETRIC],
    shortcuts=[SIZED_REGIONS, NEAR_CENTRES],
    example="https://puzz.link/p?symmarea/5/5/j4512r1i6",
    clues=FILLOMINO_CLUES,
    answer=[NUMBERED_WALLS],
    overlays=[overlays.region_sizes],
    recipe=Recipe(
        0.39, range(1, 10), drafting=from_regions(SYMMETRIC_PIECE, some_sizes), planted=True, fewest=0.3
    ),
    departures=[NO_SIZE_ZERO],
)
