"""Aho-ni-Narikire."""

from collections.abc import Collection, Iterator, Mapping
from itertools import chain, combinations, product
from random import Random

from cspuz.checking.regions import is_rectangle
from cspuz.genre import Answer, Genre, Model, Recipe, Rule, Shortcut, Violation, hideable, stock
from cspuz.genre.layouts import Piece
from cspuz.rules.counting import positive
from cspuz.rules.rectangles import boxes, cells_of, tile_with
from cspuz.rules.regions import REGIONS, WALLS_PART_REGIONS, one_clue_per_region, region_size
from solvers.regions._pieces_drafts import any_shape, from_regions, only_if
from urlcodecs import Puzzle
from urlcodecs.formats.aho import FORMAT
from urlcodecs.geometry import Cell
from urlcodecs.puzzle import Layers

_DRAFTED_SIZES = (2, 3, 4, 4, 5, 6, 6, 6, 8, 8, 8, 9, 9, 9, 10, 12, 12)


def is_ell(region: Collection[Cell]) -> bool:
    """Whether it is a rectangle less a smaller one at a corner."""
    (top, bottom), (left, right) = ((min(values), max(values)) for values in zip(*region))
    notch = set(product(range(top, bottom + 1), range(left, right + 1))).difference(region)
    return not notch.isdisjoint(product((top, bottom), (left, right))) and is_rectangle(notch)


def wrong_shapes(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for region in answer.view(REGIONS):
        if len(region) % 3 and not is_rectangle(region):
            yield Violation("A region whose size is no multiple of 3 is not a rectangle.", region)
        elif not len(region) % 3 and not is_ell(region):
            yield Violation("A region whose size is a multiple of 3 is not an L.", region)


def boxes_from(puzzle: Puzzle, corner: Cell, dy: int, dx: int) -> Iterator[tuple[int, int, frozenset[Cell]]]:
    """The height, width and clue of each rectangle with one clue or none that spreads from the corner."""
    grid, (y, x) = puzzle.grid, corner
    held: list[frozenset[Cell]] = [frozenset()] * (grid.width - x if dx > 0 else x + 1)
    for height in range(1, (grid.height - y if dy > 0 else y + 1) + 1):
        in_row: frozenset[Cell] = frozenset()
        for column, earlier in enumerate(held):
            if (cell := (y + dy * (height - 1), x + dx * column)) in puzzle["number"]:
                in_row |= {cell}
            if len(clues := earlier | in_row) > 1:
                del held[column:]
                break
            held[column] = clues
            yield height, column + 1, clues


def ells(puzzle: Puzzle, sizes: Mapping[Cell, int]) -> Iterator[set[Cell]]:
    """Every L with one clue and a size that it may have, as a low and a tall rectangle with one corner."""
    largest = max(sizes.get(cell, stock.area(puzzle)) for cell in puzzle["number"])
    for (y, x), dy, dx in product(puzzle.grid.cells, (1, -1), (1, -1)):
        arms = [box for box in boxes_from(puzzle, (y, x), dy, dx) if box[0] * box[1] < largest]
        for (low, wide, some), (tall, narrow, others) in combinations(arms, 2):
            size = low * wide + (tall - low) * narrow
            if (
                narrow < wide
                and not size % 3
                and len(clues := some | others) == 1
                and sizes.get(min(clues), size) == size
            ):
                steps = chain(product(range(low), range(wide)), product(range(tall), range(narrow)))
                yield {(y + dy * down, x + dx * across) for down, across in steps}


def place_shapes(m: Model, puzzle: Puzzle) -> None:
    clues = puzzle["number"]
    sizes = {cell: clue for cell, clue in clues.items() if m.holds(SIZES) and positive(clue)}
    rectangles = cells_of(
        puzzle,
        [box for box in boxes(puzzle, {cell: sizes.get(cell) for cell in clues}) if box[3] * box[4] % 3],
    )
    tile_with(m.view(REGIONS), [*rectangles, *(ells(puzzle, sizes) if clues else ())])


def is_well_shaped(region: Collection[Cell]) -> bool:
    return is_rectangle(region) if len(region) % 3 else is_ell(region)


def one_size(region: Piece, random: Random) -> Layers:
    return {"number": {random.choice(list(region)): len(region)}}


ONE_CLUE = one_clue_per_region()
SIZES = region_size(number=positive)
SHAPES = Rule(
    "ells-and-rectangles",
    "A region whose size is a multiple of 3 is an L: a rectangle less a smaller one at a corner. "
    "Any other region is a rectangle.",
    "マス数が3の倍数のブロックは、長方形の1つの角から長方形を切り取ったL字形です。それ以外のブロックは長方形です。",
    check=wrong_shapes,
)

GENRE = Genre(
    FORMAT,
    name="Aho-ni-Narikire",
    name_ja="アホになり切れ",
    rules=[WALLS_PART_REGIONS, ONE_CLUE, SIZES, SHAPES],
    shortcuts=[Shortcut(place_shapes, replaces=[WALLS_PART_REGIONS, ONE_CLUE, SHAPES], includes=[SIZES])],
    example="https://puzz.link/p?aho/5/5/j24g2g4k9m4g",
    clues=[stock.number_clues(1, stock.area, hideable)],
    answer=[stock.walls()],
    recipe=Recipe(0.2, drafting=from_regions(only_if(is_well_shaped, any_shape(_DRAFTED_SIZES)), one_size)),
)
