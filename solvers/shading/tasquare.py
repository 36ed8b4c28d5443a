"""Tasquare."""

from collections.abc import Iterator
from itertools import product
from math import isqrt

from cspuz.genre import Answer, Genre, Model, Recipe, Rule, Shortcut, Violation, hideable, stock
from cspuz.rules.blocks import BLOCKS_BESIDE
from cspuz.rules.counting import plain_number
from cspuz.rules.shading import CLUES_UNSHADED, SHADED, SOME_SHADED, UNSHADED_CONNECTED
from solvers.shading._run_lengths import run_lengths
from solvers.shading._shape_rules import SHADED_SQUARES
from urlcodecs import Puzzle
from urlcodecs.formats.tasquare import FORMAT
from urlcodecs.geometry import DIRECTIONS


def squares_beside_clues(m: Model, puzzle: Puzzle) -> None:
    for cell in puzzle["number"]:
        m.any_of(m.view(SHADED).at(puzzle.board.neighbors[cell]))


def lone_clues(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for cell in puzzle["number"]:
        if answer.view(SHADED).isdisjoint(puzzle.board.neighbors[cell]):
            yield Violation("A clue has no shaded cell beside it.", [cell])


TOUCHED = Rule(
    "clues-touch-shading",
    "Every clue, ? included, shares a side with a square.",
    "どのヒントのマスも（?も）、正方形と辺で接します。",
    constrain=squares_beside_clues,
    check=lone_clues,
)
AREAS = BLOCKS_BESIDE.worded(
    "A number is the total area of the squares that share a side with it.",
    "数字は、そのマスに辺で接する正方形の面積の合計です。",
)


def sums_of_squares(m: Model, puzzle: Puzzle) -> None:
    """A square's side is the run that leaves the clue, and few sets of four sides give its number."""
    formula = m.formula
    for cell, clue in puzzle["number"].items():
        if (total := plain_number(clue)) is None:
            continue
        longest = min(isqrt(total), *puzzle.grid.size)
        runs = [run_lengths(m.view(SHADED), way.step(cell), way, longest) for way in DIRECTIONS]
        ways = []
        for first in product(*[range(len(run) - 1) for run in runs[:3]]):
            rest = total - sum(side * side for side in first)
            if rest >= 0 and (last := isqrt(rest)) ** 2 == rest and last < len(runs[3]) - 1:
                ways.append(way := formula.new())
                for run, side in zip(runs, (*first, last)):
                    formula.clauses += ((-way, run[side]), (-way, -run[side + 1]))
        formula.clauses.append(ways)


GENRE = Genre(
    FORMAT,
    name="Tasquare",
    name_ja="たすくえあ",
    rules=[
        SOME_SHADED,
        CLUES_UNSHADED,
        SHADED_SQUARES,
        TOUCHED,
        AREAS,
        UNSHADED_CONNECTED,
    ],
    shortcuts=[Shortcut(sums_of_squares, replaces=[AREAS], assumes=[SHADED_SQUARES])],
    example="https://puzz.link/p?tasquare/6/6/j5g2q1l5i2l",
    clues=[stock.number_clues(1, stock.area, hideable)],
    answer=[stock.shading(stock.on_clues(False, "number"))],
    recipe=Recipe(0.16, range(1, 20), marked=0.8),
)
