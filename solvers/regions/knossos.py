"""Knossos."""

from random import Random

from cspuz.clauses import FALSE
from cspuz.expr import BoolExprLike
from cspuz.genre import (
    Answer,
    ClueLayer,
    Genre,
    Model,
    Place,
    Recipe,
    Shortcut,
    domains,
    hideable,
    looks,
    stock,
)
from cspuz.genre.layouts import Piece
from cspuz.rules.counting import counting
from cspuz.rules.regions import REGION_AT, REGIONS, WALLS_PART_REGIONS, one_clue_per_region
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.regions.membership import region_of
from cspuz.vocabulary.regions.territories import territories
from solvers.regions._enclosures import in_reach
from solvers.regions._pieces_drafts import any_shape, from_regions
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.knossos import FORMAT
from urlcodecs.geometry import DIRECTIONS, LEFT, UP, Cell
from urlcodecs.puzzle import Layers


def outline(m: Model, region: BoolLayer, length: int, when: BoolExprLike = True) -> None:
    """Half of an outline faces up or left."""
    held = region.literals
    sides = [
        m.formula.all_of((own, -held.get(way.step(cell), FALSE)))
        for cell, own in held.items()
        for way in (UP, LEFT)
    ]
    m.all_of(length % 2 == 0, when=when)
    m.formula.exactly(sides, length // 2, m.unless(when))


def perimeter(region: Piece | list[Cell]) -> int:
    cells = set(region)
    return sum(way.step(cell) not in cells for cell in cells for way in DIRECTIONS)


def perimeter_at(puzzle: Puzzle, answer: Answer, cell: Cell) -> int:
    return perimeter(answer.view(REGION_AT)[cell])


def claim_cells(m: Model, puzzle: Puzzle) -> None:
    """A region's rows and columns number at most half its perimeter, and so it stays near its clue."""
    division, grid, regions = m.view(REGIONS), puzzle.grid, {}
    for home, length in puzzle["number"].items():
        # A shortest way of n steps through a region needs an outline of at least 2n + 4 round it.
        steps = len(grid.cells) if length == UNKNOWN else length // 2 - 2
        near = in_reach(division, home, steps, puzzle["number"])
        region = regions[home] = BoolLayer.new(m, grid, near, {home: True})
        if length != UNKNOWN:
            outline(m, region, length)
            m.formula.at_most(
                [m.formula.any_of(region.at(line).literals) for line in grid.lines], length // 2
            )
    territories(division, regions)


def one_number(region: Piece, random: Random) -> Layers:
    return {"number": {random.choice(list(region)): perimeter(region)}}


ONE_CLUE = one_clue_per_region()
PERIMETERS = counting(
    "perimeter",
    "A number is the length of its region's outline, with that of any hollow in it; ? leaves it open.",
    "数字はそのブロックの周の長さで、内側のくり抜かれた部分の周も数えます。?はいくつでもかまいません。",
    require=lambda m, puzzle, cell, length, when: outline(m, region_of(m.view(REGIONS), cell), length, when),
    measure=perimeter_at,
    most=lambda puzzle, cell: 2 * stock.area(puzzle) + 2,
    fault="A number is not the perimeter of its region.",
    cells=lambda puzzle, answer, cell: answer.view(REGION_AT)[cell],
)

GENRE = Genre(
    FORMAT,
    name="Knossos",
    name_ja="クノッソス",
    rules=[WALLS_PART_REGIONS, ONE_CLUE, PERIMETERS],
    shortcuts=[Shortcut(claim_cells, replaces=[WALLS_PART_REGIONS, ONE_CLUE, PERIMETERS])],
    example="https://pedros.works/paper-puzzle-player?W=5x5&L=(4)0(6)5(10)2(10)2(4)4(12)1(6)1(8)5&G=knossos",
    clues=[
        ClueLayer(
            "number",
            Place.CELL,
            looks.number,
            lambda puzzle, _: [*range(4, 2 * stock.area(puzzle) + 3, 2), UNKNOWN],
            hideable,
            legal=domains.numbers(1, unknown=True),
        )
    ],
    answer=[stock.walls()],
    recipe=Recipe(0.25, drafting=from_regions(any_shape(range(2, 7)), one_number)),
)
