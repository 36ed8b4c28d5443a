"""Shikaku."""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from itertools import accumulate, chain, filterfalse, permutations

from cspuz.checking.regions import is_rectangle
from cspuz.clauses import Thresholds
from cspuz.genre import Answer, Genre, Model, Recipe, Rule, Shortcut, Violation, hideable, stock
from cspuz.rules.counting import positive
from cspuz.rules.found_regions import RECTANGULAR
from cspuz.rules.regions import (
    REGIONS,
    WALLS_PART_REGIONS,
    one_clue_per_region,
    region_size,
)
from cspuz.vocabulary.placements import Placements
from solvers.regions._shikaku_spans import Box, tile_by_spans
from solvers.regions._shikaku_techniques import deductions
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.shikaku import FORMAT
from urlcodecs.geometry import Cell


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
ONE_CLUE = one_clue_per_region()
SIZES = region_size(number=positive)


class Tuning(Thresholds):
    # Rectangles are listed cell by cell while the average cell lies in no more of them than this.
    listed_rectangles_per_cell = 150


def boxes(puzzle: Puzzle, sizes: Mapping[Cell, int | None]) -> Iterator[tuple[Cell, int, int, int, int]]:
    """Each rectangle of its size, if any, round one of these clues alone: clue, top, left, height, width."""
    grid, clues = puzzle.grid, puzzle["number"]
    # above[y][x] counts the clues above row y and left of column x.
    above = [[0] * (grid.width + 1)]
    for row in grid.rows:
        in_row = accumulate(map(clues.__contains__, row), initial=0)
        above.append([earlier + here for earlier, here in zip(above[-1], in_row)])
    for clue, size in sizes.items():
        y, x = clue
        for height in range(1, grid.height + 1):
            if size is None:
                widths = range(1, grid.width + 1)
            elif size % height:
                continue
            else:
                widths = range(size // height, size // height + 1)
            for top in range(max(y - height + 1, 0), min(y, grid.height - height) + 1):
                high, low = above[top], above[top + height]
                for width in widths:
                    fits = False
                    for left in range(max(x - width + 1, 0), min(x, grid.width - width) + 1):
                        if low[left + width] - low[left] - high[left + width] + high[left] == 1:
                            fits = True
                            yield clue, top, left, height, width
                    if not fits:
                        break


def given_sizes(puzzle: Puzzle) -> dict[Cell, int | None]:
    return {cell: None if size in (UNKNOWN, 0) else size for cell, size in puzzle["number"].items()}


def cells_of(puzzle: Puzzle, found: Iterable[tuple[Cell, int, int, int, int]]) -> Iterator[list[Cell]]:
    rows = puzzle.grid.rows
    for _, top, left, height, width in found:
        yield list(chain(*[row[left : left + width] for row in rows[top : top + height]]))


def rectangles(puzzle: Puzzle) -> Iterator[list[Cell]]:
    """Every rectangle that holds one clue, and has the size that it asks for."""
    return cells_of(puzzle, boxes(puzzle, given_sizes(puzzle)))


def place_rectangles(m: Model, puzzle: Puzzle) -> None:
    sizes = given_sizes(puzzle) if m.holds(SIZES) else dict.fromkeys(puzzle["number"])
    found, room = [], Tuning.listed_rectangles_per_cell * len(puzzle.board.cells)
    for box in boxes(puzzle, sizes):
        if (room := room - box[3] * box[4]) < 0:
            return span_rectangles(m, puzzle, sizes)
        found.append(box)
    pieces, division = Placements(m, puzzle.board, cells_of(puzzle, found)), m.view(REGIONS)
    pieces.tile(puzzle.board.cells)
    pieces.outline(division.wall)
    division.offer_placements(pieces)


def span_rectangles(m: Model, puzzle: Puzzle, sizes: Mapping[Cell, int | None]) -> None:
    listed: dict[Cell, list[Box]] = {clue: [] for clue, size in sizes.items() if size}
    for clue, top, left, height, width in boxes(puzzle, {clue: sizes[clue] for clue in listed}):
        listed[clue].append(Box(range(top, top + height), range(left, left + width)))
    tile_by_spans(m.view(REGIONS).wall, {clue: listed.get(clue) for clue in sizes})


GENRE = Genre(
    FORMAT,
    name="Shikaku",
    name_ja="四角に切れ",
    rules=[WALLS_PART_REGIONS, RECTANGLES, ONE_CLUE, SIZES],
    shortcuts=[
        Shortcut(place_rectangles, replaces=[WALLS_PART_REGIONS, RECTANGLES, ONE_CLUE], includes=[SIZES])
    ],
    example="https://puzz.link/p?shikaku/5/5/i4g222i5m82j",
    clues=[stock.number_clues(1, stock.area, hideable)],
    answer=[stock.walls()],
    techniques=partial(deductions, rectangles),
    recipe=Recipe(
        0.19,
        marked=0.3,
        shares={2: 14, 3: 17, 4: 23, 5: 6, 6: 18, 7: 2, 8: 9, 9: 4, 10: 3, 12: 4, 14: 1, 15: 1, 16: 1},
    ),
)
