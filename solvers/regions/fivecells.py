"""FiveCells."""

from cspuz.genre import Departure, Genre, Recipe, removable, stock
from cspuz.rules.regions import WALLS_AROUND, WALLS_PART_REGIONS
from cspuz.rules.tilings import cells_per_region, tiling_by_wall_counts
from solvers.regions._pieces_drafts import any_shape, from_regions, some_wall_counts
from urlcodecs.formats.fivecells import FORMAT

GENRE = Genre(
    FORMAT,
    name="FiveCells",
    name_ja="ファイブセルズ",
    rules=[WALLS_PART_REGIONS, cells_per_region(5), WALLS_AROUND],
    shortcuts=[tiling_by_wall_counts(5)],
    example="https://puzz.link/p?fivecells/5/5/k3a13b31a3d",
    clues=[stock.number_clues(0, 3, removable), stock.HOLES],
    answer=[stock.walls(stock.beside_clues(True, "hole"))],
    departures=[
        Departure(
            "puzz.link fails on some boards of under five cells.",
            we_accept=["crash"],
            where=lambda puzzle, _: stock.area(puzzle) < 5,
        ),
    ],
    recipe=Recipe(
        0.26,
        drafting=from_regions(any_shape([5], exactly=True), some_wall_counts),
        planted=True,
        fewest=0.27,
        shares={0: 9, 1: 25, 2: 37, 3: 29},
    ),
    difficulty_scale=0.7,
)
