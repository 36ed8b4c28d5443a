"""New KaitoRamma."""

from dataclasses import replace
from itertools import product
from random import Random

from cspuz.genre import Genre, Recipe, stock
from cspuz.genre.layouts import just_once
from cspuz.rules.regions import WALLS_PART_REGIONS
from solvers.regions._herds import INNER_POSTS, ONE_COLOUR, PHANTOM_POST, SOME_CIRCLE
from solvers.regions._straight_walls import STRAIGHT_BETWEEN_POSTS, two_walls_at_posts
from urlcodecs import Puzzle
from urlcodecs.formats.kramman import FORMAT


def random_herds(blank: Puzzle, random: Random) -> Puzzle:
    """The outlines of overlapping rectangles turn and cross as walls may. Every turn gets a dot."""
    grid, inside = blank.grid, set[tuple[int, int]]()
    for _ in range(sum(grid.size) // 2):
        ys, xs = (range(*sorted(random.sample(range(length + 1), 2))) for length in grid.size)
        inside ^= set(product(ys, xs))
    posts = {cells[-1]: True for cells in grid.junctions if len(inside.intersection(cells)) % 2}
    circles = {}
    for region in grid.rooms((a, b) for a, b in grid.edges if (a in inside) != (b in inside)):
        cells = random.choices(region, k=2)
        circles.update(dict.fromkeys(cells, random.choice(("white", "black"))))
    return replace(blank, clues={"post": posts, "circle": circles})


GENRE = Genre(
    FORMAT,
    name="New KaitoRamma",
    name_ja="新・快刀乱麻",
    rules=[
        WALLS_PART_REGIONS,
        STRAIGHT_BETWEEN_POSTS,
        two_walls_at_posts(
            "through-every-dot",
            "A wall passes through every dot, and may turn there. Walls never cross or branch at a dot.",
            "線はすべての黒点を通ります。黒点では曲がれますが、交差や枝分かれはできません。",
            or_fewer=False,
            fault="A dot does not have exactly two walls.",
        ),
        SOME_CIRCLE,
        ONE_COLOUR,
    ],
    example="https://puzz.link/p?kramman/5/5/2020303j50071060",
    clues=[stock.circle_clues("white", "black", loosen=None), INNER_POSTS],
    answer=[stock.walls()],
    recipe=Recipe(0.4, drafting=just_once(random_herds), planted=True),
    departures=[PHANTOM_POST],
)
