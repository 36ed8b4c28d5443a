"""Rules by which the regions are rectangles, and the ways to model those."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import accumulate, chain, filterfalse, pairwise, permutations, product
from typing import Any

from cspuz.checking.regions import is_rectangle
from cspuz.clauses import FALSE, TRUE
from cspuz.genre import Answer, Model, Rule, Shortcut, Violation
from cspuz.rules.found_regions import RECTANGULAR
from cspuz.rules.regions import REGIONS, WALLS_PART_REGIONS
from cspuz.vocabulary.layers import BoolLayer, Bools
from cspuz.vocabulary.placements import Placements
from cspuz.vocabulary.regions.division import Division
from urlcodecs import Puzzle
from urlcodecs.geometry import DIRECTIONS, Cell, Grid

Fits = Callable[[Puzzle, Cell, Sequence[Cell]], bool]
"""Whether a rectangle, given by its cells in reading order, suits the clue in one of them."""


def no_inner_corners(m: Model, puzzle: Puzzle) -> None:
    """Where three cells round a vertex are joined, so is the fourth."""
    wall = m.view(REGIONS).wall
    for a, b, c, d in puzzle.board.junctions:
        for level, other_level in permutations([(a, b), (c, d)]):
            for upright in ((a, c), (b, d)):
                m.any_of(wall[level], wall[upright], ~wall[other_level])


def other_shapes(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for region in filterfalse(is_rectangle, answer.view(REGIONS)):
        yield Violation("A region is not a rectangle.", region)


RECTANGLES = Rule(
    "rectangles",
    "Every region is a rectangle.",
    "どのブロックも長方形(正方形を含む)です。",
    constrain=no_inner_corners,
    check=other_shapes,
    offers=[RECTANGULAR],
    assumes=[WALLS_PART_REGIONS],
)


def equal_sides(m: Model, puzzle: Puzzle) -> None:
    """The diagonal from a rectangle's top left corner leaves it by both far sides at once."""
    no_inner_corners(m, puzzle)
    wall, on_diagonal = (
        m.view(REGIONS).wall.literals,
        BoolLayer.new(m, puzzle.grid, puzzle.grid.cells).literals,
    )
    for (y, x), diagonal in on_diagonal.items():
        up, down, left, right = (wall.get(side, TRUE) for side in Grid.sides_of((y, x)))
        m.formula.clauses += (
            (-up, -left, diagonal),
            (-diagonal, -down, right),
            (-diagonal, down, -right),
            (-diagonal, right, on_diagonal.get((y + 1, x + 1), FALSE)),
        )


def is_square(region: Collection[Cell]) -> bool:
    return all(len(set(values)) ** 2 == len(region) for values in zip(*region))


def no_bends(m: Model, puzzle: Puzzle) -> None:
    wall = m.view(REGIONS).wall.literals
    for cell in puzzle.grid.cells:
        sides = [wall.get(side, TRUE) for side in Grid.sides_of(cell)]
        m.formula.clauses += product(sides[:2], sides[2:])


def wide_regions(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    """A region with a wall inside it is not cut to the end, and another rule says so."""
    for region in answer.view(REGIONS):
        if all(len(set(values)) > 1 for values in zip(*region)) and not any(
            map(set(region).issuperset, answer.marked("wall"))
        ):
            yield Violation("A region is more than one cell wide.", region)


def no_crossroads(m: Model, puzzle: Puzzle) -> None:
    wall = m.view(REGIONS).wall.literals
    m.formula.clauses += [
        (-wall[a, b], -wall[c, d], -wall[a, c], -wall[b, d]) for a, b, c, d in puzzle.grid.junctions
    ]


def crossroads(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for a, b, c, d in puzzle.grid.junctions:
        if all(map(answer["wall"].get, ((a, b), (c, d), (a, c), (b, d)))):
            yield Violation("Four walls meet at a point.", (a, b, c, d))


SQUARES = Rule(
    "squares",
    "Every region is a square.",
    "どのブロックも正方形です。",
    constrain=equal_sides,
    check=lambda puzzle, answer: [
        Violation("A region is not a square.", region)
        for region in answer.view(REGIONS)
        if not is_square(region)
    ],
    offers=[RECTANGULAR],
    assumes=[WALLS_PART_REGIONS],
)
STRIPS = Rule(
    "strips",
    "Every region is a straight strip, one cell wide.",
    "どのブロックも、幅1マスのまっすぐなタタミです。",
    constrain=no_bends,
    check=wide_regions,
    offers=[RECTANGULAR],
    assumes=[WALLS_PART_REGIONS],
)
NO_CROSSROADS = Rule(
    "no-four-corners",
    "Four walls never meet at a point.",
    "境界線は十字に交わってはいけません。",
    constrain=no_crossroads,
    check=crossroads,
)


def runs_through(m: Model, cell: Cell) -> tuple[dict[Cell, int], dict[Cell, int]]:
    """For the cells of its row and those of its column, whether no wall stands between them and this one."""
    wall, row, column = m.view(REGIONS).wall.literals, {cell: TRUE}, {cell: TRUE}
    for way in DIRECTIONS:
        run = column if way.dy else row
        for near, far in pairwise((cell, *m.puzzle.grid.ray(cell, way))):
            run[far] = m.formula.all_of((run[near], -wall[way.edge(near)]))
    return row, column


def in_rectangle(m: Model, cell: Cell, others: Iterable[Cell]) -> Bools:
    """Where every region is a rectangle: whether each of the others lies in this cell's."""
    row, column = runs_through(m, cell)
    return Bools([m.formula.all_of((row[cell[0], x], column[y, cell[1]])) for y, x in others])


def boxes(
    puzzle: Puzzle, sizes: Mapping[Cell, int | None], layer: str = "number"
) -> Iterator[tuple[Cell, int, int, int, int]]:
    """Each rectangle of its size, if any, round one of these clues alone: clue, top, left, height, width."""
    grid, clues = puzzle.grid, puzzle[layer]
    # above[y][x] counts the clues above row y and left of column x.
    above = [[0] * (grid.width + 1)]
    for row in grid.rows:
        in_row = accumulate(map(clues.__contains__, row), initial=0)
        above.append([earlier + here for earlier, here in zip(above[-1], in_row)])
    for clue, size in sizes.items():
        y, x = clue
        for height, widths in _extents(size, grid.height, grid.width):
            for top in range(y - height + 1 if y >= height else 0, min(y, grid.height - height) + 1):
                high, low = above[top], above[top + height]
                for width in widths:
                    fits = False
                    for right in range(width if width > x else x + 1, min(x + width, grid.width) + 1):
                        if low[right] - low[left := right - width] - high[right] + high[left] == 1:
                            fits = True
                            yield clue, top, left, height, width
                    if not fits:
                        break


@lru_cache(maxsize=256)
def _extents(size: int | None, rows: int, columns: int) -> list[tuple[int, Sequence[int]]]:
    """Each height that a rectangle of this size, if any, may have on the board, with its widths."""
    heights = range(1, rows + 1)
    if size is None:
        return [(height, range(1, columns + 1)) for height in heights]
    return [
        (height, [size // height]) for height in heights if not size % height and size <= height * columns
    ]


def cells_of(puzzle: Puzzle, found: Iterable[tuple[Any, ...]]) -> Iterator[list[Cell]]:
    """The cells of each rectangle, whose tuple ends with its top, left, height and width."""
    rows = puzzle.grid.rows
    for *_, top, left, height, width in found:
        yield list(chain(*[row[left : left + width] for row in rows[top : top + height]]))


def extent(rectangle: Sequence[Cell]) -> tuple[int, int]:
    """The height and width of a rectangle whose cells are in reading order."""
    (top, left), (bottom, right) = rectangle[0], rectangle[-1]
    return bottom - top + 1, right - left + 1


def tile_with(division: Division, places: Iterable[Collection[Cell]]) -> Placements:
    """Every region is one of these, with no wall inside it."""
    board = division.wall.board
    pieces = Placements(division.wall.solver, board, places)
    pieces.tile(division.spot)
    pieces.outline(division.wall)
    division.offer_placements(pieces)
    return pieces


def rectangles_round_clues(
    replaces: Sequence[Rule], fits: Mapping[Rule, Fits], layer: str = "number"
) -> Shortcut:
    """A clue has few rectangles to choose from: those with no other clue that the rules in `fits` allow."""

    def constrain(m: Model, puzzle: Puzzle) -> None:
        found = list(boxes(puzzle, dict.fromkeys(puzzle[layer]), layer))
        places = [(box[0], cells) for box, cells in zip(found, cells_of(puzzle, found))]
        for rule in filter(m.holds, fits):
            places = [place for place in places if fits[rule](puzzle, *place)]
        tile_with(m.view(REGIONS), [cells for _, cells in places])

    stated = [WALLS_PART_REGIONS, *replaces]
    return Shortcut(constrain, replaces=stated, includes=[rule for rule in fits if rule not in stated])
