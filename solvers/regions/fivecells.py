"""FiveCells."""

from cspuz.genre import Genre, removable, stock
from cspuz.rules.regions import (
    WALLS_AROUND,
    WALLS_PART_REGIONS,
)
from cspuz.rules.tilings import cells_per_region, tiling_by_wall_counts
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
)
