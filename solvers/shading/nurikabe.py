"""Nurikabe."""

from cspuz.clauses import Thresholds
from cspuz.genre import Genre, Model, Recipe, Shortcut, View, hideable, stock
from cspuz.rules.blocks import UNSHADED_BLOCKS, block_size, one_clue_each
from cspuz.rules.found_regions import FOUND_REGIONS, REGIONS_APART, Region
from cspuz.rules.shading import NO_SHADED_2X2, SHADE_NO_CLUE, SHADED, SHADED_CONNECTED, UNSHADED
from cspuz.vocabulary.connectivity import connected
from cspuz.vocabulary.regions.found import WHOLE, FoundRegions
from solvers.shading._block_contacts import connected_between
from solvers.shading._grown_blocks import Islands
from solvers.shading._nurikabe_techniques import techniques
from urlcodecs import Puzzle
from urlcodecs.formats.nurikabe import FORMAT

ONE_CLUE = one_clue_each("one-clue-per-area", UNSHADED_BLOCKS, "island", "シマ").worded(
    "The unshaded cells fall into islands, each with exactly one clue.",
    "白マスは、ヒントをちょうど1つずつ含むシマに分かれます。",
)
SIZES = block_size(UNSHADED_BLOCKS, "island", "シマ")
ISLANDS_AS_REGIONS: View[FoundRegions, list[Region]] = View(
    FOUND_REGIONS.name,
    lambda m, puzzle: FoundRegions.of_parts({WHOLE: m.view(UNSHADED)}),
    lambda puzzle, answer: list(map(Region, answer.view(UNSHADED_BLOCKS))),
)


class Tuning(Thresholds):
    # The shaded cells are counted if they are at most one in this many.
    cells_per_counted_sea_cell = 4
    # While all islands together have fewer cells in reach, their contacts are not worth stating.
    claims_without_contacts = 300


def sized_islands(m: Model, puzzle: Puzzle) -> None:
    """A cell belongs only to an island that can reach it, and islands that touch close no ring."""
    islands = m.view(UNSHADED_BLOCKS).one_clue_each(puzzle["number"])
    if m.holds(SHADED_CONNECTED):
        connected_between(m.view(SHADED), islands.values())


def settled_islands(m: Model, puzzle: Puzzle) -> None:
    """The same, once plain reasoning has narrowed the islands down."""
    known = Islands(puzzle)
    if not known.settle(m):
        m.ensure(False)
        return
    islands = m.view(UNSHADED_BLOCKS).one_clue_each(puzzle["number"], known.growths)
    if sum(len(island.literals) for island in islands.values()) < Tuning.claims_without_contacts:
        connected(m.view(SHADED))
    else:
        connected_between(m.view(SHADED), islands.values())


def count_a_small_sea(m: Model, puzzle: Puzzle) -> None:
    """The islands leave so many cells. A solver cannot add up their sizes, which matters if few are left."""
    sizes = [size for size in puzzle["number"].values() if isinstance(size, int)]
    left = stock.area(puzzle) - sum(sizes)
    if len(sizes) == len(puzzle["number"]) and left * Tuning.cells_per_counted_sea_cell <= stock.area(puzzle):
        m.exactly(left, m.view(SHADED))


GENRE = Genre(
    FORMAT,
    name="Nurikabe",
    name_ja="ぬりかべ",
    rules=[
        SHADE_NO_CLUE,
        ONE_CLUE,
        SIZES,
        SHADED_CONNECTED,
        NO_SHADED_2X2,
    ],
    shortcuts=[
        Shortcut(
            settled_islands,
            replaces=[ONE_CLUE, SIZES, SHADED_CONNECTED],
            assumes=[SHADE_NO_CLUE, NO_SHADED_2X2],
            decides=True,
        ),
        Shortcut(sized_islands, replaces=[ONE_CLUE, SIZES], includes=[SHADED_CONNECTED]),
        Shortcut(count_a_small_sea, assumes=[SHADE_NO_CLUE, ONE_CLUE, SIZES]),
    ],
    views=[ISLANDS_AS_REGIONS, REGIONS_APART],
    example="https://puzz.link/p?nurikabe/5/5/l4l3g2n3",
    techniques=techniques,
    clues=[stock.number_clues(1, stock.area, hideable)],
    answer=[stock.shading(stock.on_clues(False, "number"))],
    recipe=Recipe(
        0.115,
        spaced=True,
        shares={1: 10, 2: 17, 3: 18, 4: 16, 5: 9, 6: 11, 7: 5, 8: 4, 9: 3, 10: 2, 11: 1, 12: 1},
    ),
    difficulty_scale=1.1,
)
