"""Patchwork."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import pairwise, product

from cspuz.clauses import FALSE, TRUE, Thresholds
from cspuz.expr import BoolExprLike
from cspuz.genre import (
    MARKS,
    Answer,
    Genre,
    Model,
    Recipe,
    Rule,
    Shortcut,
    Violation,
    hideable,
    looks,
    puzzle_fact,
    stock,
)
from cspuz.rules.counting import counting
from cspuz.rules.rectangles import SQUARES, in_rectangle
from cspuz.rules.regions import REGION_AT, REGIONS, WALLS_PART_REGIONS
from cspuz.rules.shading import SHADED
from cspuz.vocabulary.layers import Bools
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.patchwork import FORMAT
from urlcodecs.geometry import Cell, Edge

Square = tuple[range, range]
"""Its rows and its columns."""


class Tuning(Thresholds):
    # A clue whose square may have a longer side than this counts over the whole board.
    listed_side = 6


@puzzle_fact
def plain_edges(puzzle: Puzzle) -> list[Edge]:
    """Those between two cells without a clue."""
    return list(filter(puzzle["number"].keys().isdisjoint, puzzle.grid.edges))


def contrast(m: Model, puzzle: Puzzle) -> None:
    shaded, wall = m.view(SHADED).literals, m.view(REGIONS).wall.literals
    for a, b in plain_edges(puzzle):
        m.formula.clauses += [(-wall[a, b], sign * shaded[a], sign * shaded[b]) for sign in (1, -1)]


def alike_across_walls(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for a, b in filter(answer["wall"].get, plain_edges(puzzle)):
        if answer["shaded"][a] == answer["shaded"][b]:
            yield Violation("Two cells of one colour face each other across a wall.", (a, b))


def require_shaded(m: Model, puzzle: Puzzle, cell: Cell, count: int, when: BoolExprLike) -> None:
    shaded = m.view(SHADED).literals
    inside = in_rectangle(m, cell, shaded).literals
    m.exactly(count, Bools(list(map(m.formula.all_of, zip(inside, shaded.values())))), when=when)


def squares_round(puzzle: Puzzle, clue: Cell) -> list[Square] | None:
    """Those that hold the clue and no other number. None if some are too large to list."""
    numbers, grid, found = puzzle["number"], puzzle.grid, list[Square]()
    rivals = {cell for cell, count in numbers.items() if count not in (numbers[clue], UNKNOWN)}
    for side in range(1, Tuning.listed_side + 2):
        tops = range(max(clue[0] - side + 1, 0), min(clue[0], grid.height - side) + 1)
        lefts = range(max(clue[1] - side + 1, 0), min(clue[1], grid.width - side) + 1)
        fitting = [
            square
            for top, left in product(tops, lefts)
            for square in [(range(top, top + side), range(left, left + side))]
            if rivals.isdisjoint(product(*square))
        ]
        if not fitting:
            return found
        found += fitting
    return None


def choose_squares(m: Model, puzzle: Puzzle) -> None:
    """Other numbers leave a clue few squares, and each of those counts just its own cells."""
    formula, shaded, wall = m.formula, m.view(SHADED).literals, m.view(REGIONS).wall.literals

    @cache
    def chosen(square: Square, count: int) -> int:
        (ys, xs), cells = square, [shaded[cell] for cell in product(*square)]
        if len(cells) - cells.count(FALSE) < count:
            return FALSE
        # The walls along its top row and its left column settle a rectangle.
        row, column = (
            [(ys[0], x) for x in range(xs[0] - 1, xs.stop + 1)],
            [(y, xs[0]) for y in range(ys[0] - 1, ys.stop + 1)],
        )
        needed = []
        for line in (row, column):
            first, *inner, last = (wall.get(edge, TRUE) for edge in pairwise(line))
            needed += [first, last, *[-literal for literal in inner]]
        literal = formula.all_of(needed)
        formula.exactly(cells, count, (-literal,))
        return literal

    for clue, count in puzzle["number"].items():
        if count == UNKNOWN:
            continue
        if (squares := squares_round(puzzle, clue)) is None:
            require_shaded(m, puzzle, clue, count, True)
        else:
            formula.clauses.append([chosen(square, count) for square in squares])


COUNTS = counting(
    "shaded-in-region",
    "A number counts the shaded cells of its square. A square may hold any number of clues.",
    "数字は、その正方形にある黒マスの数です。1つの正方形にヒントがいくつ入ってもかまいません。",
    require=require_shaded,
    measure=lambda puzzle, answer, cell: len(answer.view(SHADED).intersection(answer.view(REGION_AT)[cell])),
    most=lambda puzzle, cell: min(puzzle.grid.size) ** 2,
    fault="A number is not the count of shaded cells in its region.",
    cells=lambda puzzle, answer, cell: answer.view(REGION_AT)[cell],
    assumes=[SQUARES],
)

GENRE = Genre(
    FORMAT,
    name="Patchwork",
    name_ja="パッチワーク",
    rules=[
        WALLS_PART_REGIONS,
        SQUARES,
        MARKS.worded(
            "Shade some cells. Those with a clue are grey, and count as neither shaded nor unshaded.",
            "いくつかのマスを塗ります。ヒントのマスは灰色で、黒マスでも白マスでもありません。",
        ),
        Rule(
            "contrast-across-walls",
            "Two shaded cells never face each other across a wall, nor do two unshaded ones.",
            "境界線をはさんで、黒マスどうしや白マスどうしが隣り合ってはいけません。",
            constrain=contrast,
            check=alike_across_walls,
        ),
        COUNTS,
    ],
    shortcuts=[Shortcut(choose_squares, replaces=[COUNTS], assumes=[WALLS_PART_REGIONS, SQUARES])],
    example="https://puzz.link/p?patchwork/5/5/g2i2l0.13m0g",
    clues=[
        replace(
            stock.number_clues(
                0, stock.area, hideable, look=lambda clue: looks.block(clue)._replace(fill="grey")
            ),
            penpa_looks=[lambda clue: looks.block(clue)._replace(fill="grey"), looks.number],
        )
    ],
    answer=[stock.walls(), stock.shading(stock.on_clues(False, "number"))],
    recipe=Recipe(0.3, range(7), marked=0.7),
)
