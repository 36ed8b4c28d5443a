"""Minarism."""

from dataclasses import replace
from random import Random

from cspuz.expr import BoolExprLike
from cspuz.genre import (
    MARKS,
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
from solvers.numbers._comparisons import Gap
from solvers.numbers._inequalities import INEQUALITY, SIGNS, true_sign
from solvers.numbers._latin_drafts import random_latin_square
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.minarism import FORMAT
from urlcodecs.geometry import Edge


def differ_by(m: Model, puzzle: Puzzle, edge: Edge, gap: int, when: BoolExprLike) -> None:
    digits = m.view(DIGITS)
    m.any_of(digits[edge[0]] - digits[edge[1]] == gap, digits[edge[1]] - digits[edge[0]] == gap, when=when)


def pencilled_differences(m: Model, puzzle: Puzzle) -> None:
    m.view(PENCIL).add(Gap(edge, gap) for edge, gap in puzzle["difference"].items() if gap != UNKNOWN)
    m.view(DIGITS)


def signs_and_differences(blank: Puzzle, random: Random) -> Puzzle:
    square, signs, differences = random_latin_square(blank.grid, random), {}, {}
    for a, b in blank.grid.edges:
        if random.random() < 0.25:
            differences[a, b] = abs(square[a] - square[b])
        else:
            signs[a, b] = true_sign(square, (a, b))
    return replace(blank, clues={"sign": signs, "difference": differences})


DIFFERENCES = counting(
    "difference",
    "A number in a circle is the difference of the two numbers beside it.",
    "丸の中の数字は、その両側の数字の差です。",
    layer="difference",
    require=differ_by,
    measure=lambda puzzle, answer, edge: abs(answer["number"][edge[0]] - answer["number"][edge[1]]),
    most=lambda puzzle, edge: stock.longer_side(puzzle) - 1,
    fault="Two numbers do not differ by the number between them.",
    cells=lambda puzzle, answer, edge: edge,
)

GENRE = Genre(
    FORMAT,
    name="Minarism",
    name_ja="マイナリズム",
    rules=[
        MARKS.worded(
            "Fill every cell with a number from 1 to the board's size.",
            "すべてのマスに、1から盤面の大きさまでの数字を入れます。",
        ),
        *LATIN_SQUARE,
        INEQUALITY,
        DIFFERENCES,
    ],
    shortcuts=[Shortcut(pencilled_differences, replaces=[DIFFERENCES])],
    example="https://puzz.link/p?minarism/5/5/jg2j3hm1lhjgk3l2j1khj",
    clues=[
        SIGNS,
        ClueLayer(
            "difference",
            Place.EDGE,
            looks.circled_number,
            lambda puzzle, edge: range(1, stock.longer_side(puzzle)),
            removable,
            legal=domains.numbers(1, unknown=True),
            name_ja="差",
        ),
    ],
    answer=[stock.digits(stock.longer_side)],
    recipe=Recipe(0.01, layout=signs_and_differences),
)
