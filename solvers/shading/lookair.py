"""Look-Air."""

from collections.abc import Iterator
from itertools import pairwise

from cspuz.clauses import FALSE
from cspuz.genre import Answer, Genre, Model, Recipe, Rule, Violation, puzzle_fact, removable, stock
from cspuz.rules.blocks import SHADED_BLOCKS, by_cell
from cspuz.rules.counting import counting_among
from cspuz.rules.shading import SHADED, SOME_SHADED
from solvers.shading._shape_rules import SHADED_SQUARES
from urlcodecs import Puzzle
from urlcodecs.formats.lookair import FORMAT
from urlcodecs.geometry import Cell

SQUARE_AT = by_cell(SHADED_BLOCKS)


def successive_runs_differ(m: Model, puzzle: Puzzle) -> None:
    """A square's side is the length of its run in any line, so no sizes need be found."""
    formula = m.formula
    for line in puzzle.grid.lines:
        cells = [FALSE, *m.view(SHADED).at(line).literals, FALSE]
        for side in range(1, min((len(line) - 1) // 2, *puzzle.grid.size) + 1):
            # For each start, the clause that denies a run of this length there.
            absent = [
                [
                    cells[start],
                    *[-cell for cell in cells[start + 1 : start + side + 1]],
                    cells[start + side + 1],
                ]
                for start in range(len(line) - side + 1)
            ]
            seen = FALSE
            for gap in range(side + 1, len(absent)):
                earlier, seen = seen, formula.new()
                formula.clauses += (
                    [*absent[gap - side - 1], seen],
                    (-earlier, cells[gap], seen),
                    [-seen, *absent[gap]],
                )


def twins_in_sight(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    square_at = answer.view(SQUARE_AT)
    facing = {
        (one[0], other[0]): one + other
        for line in puzzle.grid.lines
        for one, other in pairwise(square_at[cell] for cell in line if cell in square_at)
        if one is not other and len(one) == len(other)
    }
    return (Violation("Two squares of one size see each other.", cells) for cells in facing.values())


@puzzle_fact
def crosses(puzzle: Puzzle) -> dict[Cell, list[Cell]]:
    return {cell: [cell, *beside] for cell, beside in puzzle.board.neighbors.items()}


COUNTS = counting_among(
    "count-in-cross",
    "A number counts the shaded cells among its own and the four beside it. It may be shaded itself.",
    "数字は、そのマスと上下左右の計5マスにある黒マスの数です。数字のマスも塗れます。",
    marked=SHADED,
    among=crosses,
    fault="A number is not the count of shaded cells on and beside it.",
)
HIDDEN = Rule(
    "equal-squares-hidden",
    "Two squares of one size never face each other along a row or column with only unshaded cells between.",
    "同じ大きさの正方形どうしが、縦や横に、白マスだけをはさんで向かい合ってはいけません。",
    constrain=successive_runs_differ,
    check=twins_in_sight,
    assumes=[SHADED_SQUARES],
)

GENRE = Genre(
    FORMAT,
    name="Look-Air",
    name_ja="るっくえあ",
    rules=[SOME_SHADED, SHADED_SQUARES, COUNTS, HIDDEN],
    example="https://puzz.link/p?lookair/6/6/c2d3b1g2e2c1f",
    clues=[stock.number_clues(0, 5, removable)],
    answer=[stock.shading()],
    recipe=Recipe(0.2, (0, 1, 1, 2, 2, 3, 3, 5)),
)
