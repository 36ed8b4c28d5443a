"""Tricklayer."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations_with_replacement, product
from random import Random

from cspuz.checking.regions import is_rectangle, shape_of
from cspuz.genre import MARKS, Answer, Genre, Model, Recipe, Rule, Shortcut, Violation, stock
from cspuz.genre.layouts import afresh
from cspuz.limits import checkpoint
from cspuz.rules.rectangles import RECTANGLES, extent, tile_with
from cspuz.rules.regions import REGIONS, WALLS_PART_REGIONS
from solvers.regions._drawn_walls import BESIDE_HOLES
from urlcodecs import Puzzle
from urlcodecs.formats.tricklayer import FORMAT
from urlcodecs.geometry import Cell


def box(corner: Cell, height: int, width: int) -> list[Cell]:
    return list(product(range(corner[0], corner[0] + height), range(corner[1], corner[1] + width)))


def lay_bricks(m: Model, puzzle: Puzzle) -> None:
    division, places = m.view(REGIONS), []
    for corner, height in product(division.spot, range(1, puzzle.grid.height + 1)):
        width = 1
        while division.spot.keys() >= set(place := box(corner, height, width)):
            checkpoint()
            places.append(place)
            width += 1
    alike = defaultdict(list)
    for place, literal in zip(places, tile_with(division, places).chosen.literals):
        alike[tuple(sorted(extent(place)))].append(literal)
    for literals in alike.values():
        m.formula.at_most(literals, 1)


def repeated_rectangles(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    first: dict[tuple[Cell, ...], list[Cell]] = {}
    for region in filter(is_rectangle, answer.view(REGIONS)):
        if (twin := first.setdefault(shape_of(region), region)) is not region:
            yield Violation("Two rectangles have the same shape.", twin + region)


def random_bricks(blank: Puzzle, random: Random) -> Puzzle:
    """The smallest shapes, since those cannot be cut into unused ones. What they leave free becomes holes."""
    grid, free, sizes = blank.grid, set(blank.grid.cells), list[tuple[int, int]]()
    shapes = combinations_with_replacement(range(1, max(grid.size) + 1), 2)
    for size in sorted(shapes, key=lambda size: size[0] * size[1] + random.random()):
        if sum(a * b for a, b in (*sizes, size)) <= 0.8 * len(grid.cells):
            sizes.append(size)
    for size in reversed(sizes):
        places = [box(corner, *sides) for corner in grid.cells for sides in (size, size[::-1])]
        if places := list(filter(free.issuperset, places)):
            free.difference_update(random.choice(places))
    return replace(blank, clues={"hole": dict.fromkeys(sorted(free), True)})


ALL_DIFFERENT = Rule(
    "rectangles-differ",
    "No two rectangles have the same shape, even if one is turned.",
    "同じ形の長方形が2つ以上あってはいけません。回転して重なるものは同じ形です。",
    constrain=lay_bricks,
    check=repeated_rectangles,
    assumes=[WALLS_PART_REGIONS, RECTANGLES],
)

GENRE = Genre(
    FORMAT,
    name="Tricklayer",
    name_ja="Tricklayer",
    rules=[
        WALLS_PART_REGIONS,
        MARKS.worded("Holes belong to no region.", "穴はどのブロックにも入りません。"),
        RECTANGLES,
        ALL_DIFFERENT,
    ],
    shortcuts=[Shortcut(lay_bricks, replaces=[WALLS_PART_REGIONS, RECTANGLES, ALL_DIFFERENT])],
    example="https://pedros.works/paper-puzzle-player?W=5x5&L=x0x3x1x6x1x8x2x1x1x1&G=tricklayer",
    clues=[stock.HOLES],
    answer=[stock.walls(BESIDE_HOLES)],
    recipe=Recipe(0.25, drafting=afresh(random_bricks)),
)
