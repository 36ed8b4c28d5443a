"""KaitoRamma."""

from dataclasses import replace
from itertools import pairwise, product
from random import Random

from cspuz.genre import Departure, Genre, Recipe, stock
from cspuz.genre.layouts import afresh
from cspuz.rules.found_regions import RECTANGULAR
from cspuz.rules.regions import WALLS_PART_REGIONS
from solvers.regions._herds import ONE_COLOUR, SOME_CIRCLE
from solvers.regions._straight_walls import STRAIGHT_WALLS
from urlcodecs import Puzzle
from urlcodecs.formats.kramma import FORMAT


def random_herds(blank: Puzzle, random: Random) -> Puzzle:
    """Cuts the board into bands both ways, and puts circles of one colour into each block."""

    def bands(length: int) -> list[range]:
        cuts = sorted(random.sample(range(1, length), (length - 1) // 2))
        return [range(*ends) for ends in pairwise([0, *cuts, length])]

    circles = {}
    for ys, xs in product(*map(bands, blank.grid.size)):
        cells = random.choices(list(product(ys, xs)), k=2)
        circles.update(dict.fromkeys(cells, random.choice(("white", "black"))))
    return replace(blank, clues={"circle": circles})


GENRE = Genre(
    FORMAT,
    name="KaitoRamma",
    name_ja="快刀乱麻",
    rules=[WALLS_PART_REGIONS, replace(STRAIGHT_WALLS, offers=[RECTANGULAR]), SOME_CIRCLE, ONE_COLOUR],
    example="https://puzz.link/p?kramma/c/5/5/l01209570",
    clues=[stock.circle_clues("white", "black", loosen=None)],
    answer=[stock.walls()],
    recipe=Recipe(0.4, drafting=afresh(random_herds)),
    departures=[
        Departure(
            "puzz.link's editor draws only whole lines, and its checker trusts that.",
            [WALLS_PART_REGIONS.name, STRAIGHT_WALLS.name],
        ),
    ],
)
