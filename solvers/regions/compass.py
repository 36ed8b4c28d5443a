"""Compass."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from cspuz.checking.regions import without_ring_cuts
from cspuz.constraints import count_true
from cspuz.expr import BoolExprLike
from cspuz.genre import (
    Answer,
    Genre,
    Model,
    Recipe,
    Shortcut,
    View,
    stock,
)
from cspuz.rules.counting import counting
from cspuz.rules.regions import REGION_AT, REGIONS, WALLS_PART_REGIONS, one_clue_per_region
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.regions.membership import region_of
from cspuz.vocabulary.regions.territories import any_region, territories
from solvers.regions._compasses import Quarter, compass_clues
from urlcodecs import Puzzle
from urlcodecs.formats.compass import FORMAT
from urlcodecs.geometry import DIRECTIONS, Cell

ONE_COMPASS = one_clue_per_region("compass", "compass", "コンパス")
COMPASS_REGIONS: View[dict[Cell, BoolLayer], None] = View(
    "regions of compasses",
    lambda m, puzzle: {home: region_of(m.view(REGIONS), home) for home in puzzle["compass"]},
)


def lead(cell: Cell, quarter: Quarter) -> int:
    """By how many rows or columns the cell lies beyond the compass, in the quarter's direction."""
    (y, x), way = quarter
    return (cell[0] - y) * way.dy + (cell[1] - x) * way.dx


def beyond(cells: Iterable[Cell], quarter: Quarter) -> list[Cell]:
    return [cell for cell in cells if lead(cell, quarter) > 0]


def require_count(m: Model, puzzle: Puzzle, quarter: Quarter, count: int, when: BoolExprLike) -> None:
    region = m.view(COMPASS_REGIONS)[quarter[0]]
    m.exactly(count, region.at(beyond(puzzle.board.cells, quarter)), when=when)


def measure(puzzle: Puzzle, answer: Answer, quarter: Quarter) -> int:
    home, way = quarter
    axis = 0 if way.dy else 1
    region = answer.view(REGION_AT)[home]
    return sum(
        cell[axis] < home[axis] if way in ("up", "left") else cell[axis] > home[axis] for cell in region
    )


def room_beyond(puzzle: Puzzle, quarter: Quarter) -> int:
    grid = puzzle.grid
    return len(grid.ray(*quarter)) * (grid.width if quarter[1].dy else grid.height)


COUNTS = counting(
    "compass-counts",
    "The top number of a compass counts the cells of its region in all higher rows. Likewise the bottom one"
    " counts those in lower rows, and the left and right ones those in the columns to that side.",
    "コンパスの上の数字は、そのブロックのうちコンパスより上の行にあるマスの数です。下・左・右の数字も同じように、"
    "その側の行や列にあるマスを数えます。",
    require=require_count,
    measure=measure,
    most=room_beyond,
    fault="A number is not the count of its region's cells on that side.",
    cells=lambda puzzle, answer, quarter: [quarter[0]],
)


def numbers_of(puzzle: Puzzle, home: Cell) -> dict[Quarter, int]:
    return {(home, way): puzzle["number"][home, way] for way in DIRECTIONS if (home, way) in puzzle["number"]}


def within_reach(puzzle: Puzzle, home: Cell, free: set[Cell]) -> set[Cell]:
    """The free cells to which, for each number alone, some path from the compass counts no more than that."""
    neighbors = puzzle.board.neighbors
    for quarter, number in numbers_of(puzzle, home).items():
        counted, unseen, ring = set(beyond(free, quarter)), set(free), [home]
        for _ in range(min(number, len(counted)) + 1):
            unseen.difference_update(ring)
            dearer = set()
            for cell in ring:
                for other in unseen.intersection(neighbors[cell]):
                    if other in counted:
                        dearer.add(other)
                    else:
                        unseen.remove(other)
                        ring.append(other)
            ring = list(dearer)
        free = free - unseen
    return free


def count_by_sectors(m: Model, region: BoolLayer, numbers: dict[Quarter, int]) -> None:
    """Two numbers share the cells of a corner. Counting those just once lets each bound the other."""
    sectors: defaultdict[tuple[Quarter, ...], list[Cell]] = defaultdict(list)
    for cell in region.literals:
        if counted_by := tuple(quarter for quarter in numbers if lead(cell, quarter) > 0):
            sectors[counted_by].append(cell)
    sizes = {}
    for quarters, cells in sectors.items():
        sizes[quarters] = m.int_var(0, min(len(cells), *map(numbers.__getitem__, quarters)))
        m.ensure(count_true(region.at(cells)) == sizes[quarters])
    for quarter, number in numbers.items():
        m.ensure(sum(size for quarters, size in sizes.items() if quarter in quarters) == number)


def counted_territories(m: Model, puzzle: Puzzle) -> None:
    """A cell belongs only to a compass that can reach it."""
    division = m.view(REGIONS)
    free = division.spot.keys() - puzzle["compass"]
    regions = {
        home: any_region(division, [home], within_reach(puzzle, home, free)) for home in puzzle["compass"]
    }
    territories(division, regions)
    for home, region in regions.items():
        count_by_sectors(m, region, numbers_of(puzzle, home))


GENRE = Genre(
    FORMAT,
    name="Compass",
    name_ja="コンパス",
    rules=[WALLS_PART_REGIONS, ONE_COMPASS, COUNTS],
    shortcuts=[Shortcut(counted_territories, replaces=[ONE_COMPASS, COUNTS], assumes=[WALLS_PART_REGIONS])],
    example="https://puzz.link/p?compass/5/5/i.222g.1..m2132h0...n",
    clues=[
        *compass_clues(lambda puzzle, quarter: range(room_beyond(puzzle, quarter) + 1)),
        stock.HOLES,
    ],
    answer=[replace(stock.walls(stock.beside_clues(True, "hole")), tidy=without_ring_cuts)],
    recipe=Recipe(0.14, marked=0.3, spaced=True, labels="number"),
)
