"""FourCells."""

from cspuz.genre import Departure, Genre, Recipe, removable, stock
from cspuz.rules.regions import WALLS_AROUND, WALLS_PART_REGIONS
from cspuz.rules.tilings import cells_per_region, tiling_by_wall_counts
from solvers.regions._pieces_drafts import any_shape, from_regions, some_wall_counts
from urlcodecs.formats.fourcells import FORMAT

GENRE = Genre(
    FORMAT,
    name="FourCells",
    name_ja="フォーセルズ",
    rules=[WALLS_PART_REGIONS, cells_per_region(4), WALLS_AROUND],
    shortcuts=[tiling_by_wall_counts(4)],
    example="https://puzz.link/p?fourcells/5/4/h2b1d3b3",
    clues=[stock.number_clues(1, 3, removable), stock.HOLES],
    answer=[stock.walls(stock.beside_clues(True, "hole"))],
    departures=[
        Departure(
            "puzz.link fails on some boards of under four cells.",
            we_accept=["crash"],
            where=lambda puzzle, _: stock.area(puzzle) < 4,
        ),
    ],
    recipe=Recipe(0.34, drafting=from_regions(any_shape([4], exactly=True), some_wall_counts), planted=True),
)
