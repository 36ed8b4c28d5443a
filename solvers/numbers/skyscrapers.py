"""Skyscrapers."""

from collections.abc import Sequence
from itertools import accumulate

from cspuz.expr import BoolExprLike
from cspuz.genre import (
    MARKS,
    Answer,
    ClueLayer,
    Genre,
    Model,
    Place,
    Recipe,
    Shortcut,
    domains,
    looks,
    removable,
    stock,
)
from cspuz.rules.counting import counting
from cspuz.rules.digits import DIGITS, LATIN_SQUARE, PENCIL
from solvers.numbers._skylines import Skyline, seen_buildings
from urlcodecs import Puzzle
from urlcodecs.formats.skyscrapers import FORMAT
from urlcodecs.geometry import Cell


def line_from(puzzle: Puzzle, answer: Answer, slot: Cell) -> Sequence[Cell]:
    return puzzle.grid.ray(slot, puzzle.grid.outside[slot])


def require_seen(m: Model, puzzle: Puzzle, slot: Cell, count: int, when: BoolExprLike) -> None:
    cells = m.view(PENCIL).among(puzzle.grid.ray(slot, puzzle.grid.outside[slot]))
    line = [m.view(DIGITS).options[cell] for cell in cells]
    highest = max([max(heights) for heights in line], default=0)
    m.formula.exactly(seen_buildings(m.formula, line, highest), count, m.unless(when))


def count_seen(puzzle: Puzzle, answer: Answer, slot: Cell) -> int:
    heights = map(answer.view(DIGITS).__getitem__, line_from(puzzle, answer, slot))
    return len(set(accumulate(heights, max)) - {0})


SEEN = counting(
    "buildings-seen",
    "A number outside counts the buildings seen from there. A building hides all lower ones behind it.",
    "外の数字は、そこから見えるビルの数です。高いビルの後ろにある低いビルは見えません。",
    layer="outside",
    require=require_seen,
    measure=count_seen,
    most=lambda puzzle, slot: stock.longer_side(puzzle),
    fault="A number is not the count of buildings seen from it.",
    cells=line_from,
)


def skylines(m: Model, puzzle: Puzzle) -> None:
    """A line of different heights has few orders that fit both its ends."""
    grid, pencil, counts = puzzle.grid, m.view(PENCIL), puzzle["outside"]
    ends = [((y, -1), (y, grid.width)) for y in range(grid.height)]
    ends += [((-1, x), (grid.height, x)) for x in range(grid.width)]
    pencil.add(
        Skyline(pencil.among(line), stock.longer_side(puzzle), counts.get(front), counts.get(back))
        for line, (front, back) in zip(grid.lines, ends)
    )


GENRE = Genre(
    FORMAT,
    name="Skyscrapers",
    name_ja="ビルディングパズル",
    rules=[
        MARKS.worded(
            "Give each cell a building whose height is from 1 to the board's size.",
            "各マスに、1から盤面の大きさまでの高さのビルを建てます。",
        ),
        *LATIN_SQUARE,
        SEEN,
    ],
    shortcuts=[Shortcut(skylines, replaces=[SEEN], assumes=LATIN_SQUARE)],
    example="https://puzz.link/p?skyscrapers/5/5/g233251g2i2j2h",
    clues=[
        ClueLayer(
            "outside",
            Place.OUTSIDE,
            looks.number,
            lambda puzzle, _: range(1, stock.longer_side(puzzle) + 1),
            removable,
            legal=domains.numbers(1),
        ),
        stock.given_digits(stock.longer_side),
    ],
    answer=[stock.digits(stock.longer_side)],
    recipe=Recipe(0.5, planted=True, fewest=0.38),
)
