"""Compass."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from cspuz.checking.regions import without_ring_cuts
from cspuz.clauses import Thresholds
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
from cspuz.limits import checkpoint
from cspuz.rules.counting import counting
from cspuz.rules.regions import REGION_AT, REGIONS, WALLS_PART_REGIONS, one_clue_per_region
from cspuz.vocabulary.counters import tally_of
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.regions.division import Division, spots_of
from cspuz.vocabulary.regions.membership import region_of
from cspuz.vocabulary.regions.territories import any_region, territories
from solvers.regions._compasses import Quarter, compass_clues
from urlcodecs import Puzzle
from urlcodecs.formats.compass import FORMAT
from urlcodecs.geometry import DIRECTIONS, Cell


class Tuning(Thresholds):
    # A sector that may hold more cells is added up in parts.
    native_count = 4
    # Slopes make the search of long winding regions several times slower, so they come late.
    cuts_before_slopes = 1000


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


def spots_beyond(division: Division, quarter: Quarter) -> int:
    """As a mask, which may have more than the board."""
    (y, x), way = quarter
    stride, board = division.stride, (1 << division.length) - 1
    if way.dy:
        return (1 << y * stride) - 1 if way.dy < 0 else -1 << (y + 1) * stride
    row = (1 << x) - 1 if way.dx < 0 else (1 << stride) - (2 << x)
    return board // ((1 << stride) - 1) * row


def within_reach(division: Division, home: Cell, numbers: dict[Quarter, int], free: int) -> int:
    """The free spots to which, for each number alone, some path from the compass counts no more than that."""
    start = 1 << division.spot[home]
    for quarter, number in numbers.items():
        checkpoint()
        gratis, reached = free & ~spots_beyond(division, quarter), start
        for paid in range(min(number, free.bit_count()) + 1):
            if paid:
                reached |= division.beside(reached) & free
            while more := division.beside(reached) & gratis & ~reached:
                reached |= more
        free &= reached
    return free


def count_by_sectors(m: Model, region: BoolLayer, home: Cell, numbers: dict[Quarter, int]) -> None:
    """Two numbers share the cells of a corner. Counting those just once lets each bound the other."""
    formula, (top, left) = m.formula, home
    by_side: defaultdict[tuple[int, int], list[int]] = defaultdict(list)
    for (y, x), literal in region.literals.items():
        by_side[(y > top) - (y < top), (x > left) - (x < left)].append(literal)
    sectors: defaultdict[tuple[Quarter, ...], list[int]] = defaultdict(list)
    for (dy, dx), literals in by_side.items():
        if counted_by := tuple([quarter for quarter in numbers if lead((top + dy, left + dx), quarter) > 0]):
            sectors[counted_by] += literals
    tallies: dict[Quarter, list[int]] = {quarter: [] for quarter in numbers}
    for quarters, literals in sectors.items():
        tally = tally_of(
            formula,
            literals,
            min(map(numbers.__getitem__, quarters)),
            native=Tuning.native_count,
            stepwise=not m.presolves(),
        )
        for quarter in quarters:
            tallies[quarter] += tally
    for quarter, number in numbers.items():
        formula.exactly(tallies[quarter], number)


def counted_territories(m: Model, puzzle: Puzzle) -> None:
    """A cell belongs only to a compass that can reach it."""
    division = m.view(REGIONS)
    numbers, regions = {home: numbers_of(puzzle, home) for home in puzzle["compass"]}, {}
    free = division.mask([spot for cell, spot in division.spot.items() if cell not in numbers])
    for home, own in numbers.items():
        cells = [divmod(spot, division.stride) for spot in spots_of(within_reach(division, home, own, free))]
        regions[home] = any_region(division, [home], set(cells))
    territories(division, regions, patience=Tuning.cuts_before_slopes)
    for home, region in regions.items():
        count_by_sectors(m, region, home, numbers[home])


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
