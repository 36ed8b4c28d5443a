"""Box."""

from collections.abc import Collection
from dataclasses import replace

from cspuz.clauses import Sum, Term
from cspuz.expr import BoolExprLike
from cspuz.genre import Answer, Genre, Model, Overlay, Place, Recipe, looks, stock
from cspuz.genre.layouts import afresh
from cspuz.rules.counting import counting
from cspuz.rules.line_counts import line_numbers, numbered_lines
from cspuz.rules.shading import SHADED, SOME_SHADED
from urlcodecs import Puzzle
from urlcodecs.formats.box import FORMAT
from urlcodecs.geometry import Cell
from urlcodecs.puzzle import Layer, Marks


def largest_sum(puzzle: Puzzle, slot: Cell) -> int:
    return sum(range(len(numbered_lines(puzzle)[slot]) + 1))


def require_sum(m: Model, puzzle: Puzzle, slot: Cell, total: int, when: BoolExprLike) -> None:
    cells = m.view(SHADED).at(numbered_lines(puzzle)[slot]).literals
    terms = [Term([0, weight], [literal]) for weight, literal in enumerate(cells, 1)]
    m.formula.wholes.append(Sum(terms, total, total, m.unless(when)))


def weighted_sum(puzzle: Puzzle, answer: Answer, slot: Cell) -> int:
    return sum(
        weight for weight, cell in enumerate(numbered_lines(puzzle)[slot], 1) if cell in answer.view(SHADED)
    )


def weights(puzzle: Puzzle, _: Marks) -> Layer:
    height, width = puzzle.grid.size
    return {(y, width): y + 1 for y in range(height)} | {(height, x): x + 1 for x in range(width)}


def with_sums(blank: Puzzle, shaded: Collection[Cell]) -> Puzzle:
    sums = {
        slot: sum(weight for weight, cell in enumerate(line, 1) if cell in shaded)
        for slot, line in numbered_lines(blank).items()
    }
    return replace(blank, clues={"outside": sums})


SUMS = counting(
    "weighted-sums",
    "A number left of a row is the sum of the numbers below the columns in which that row is shaded. "
    "One above a column likewise sums those right of the rows.",
    "左の数字は、その行の黒マスがある列の丸数字の合計です。上の数字は、その列の黒マスがある行の丸数字の合計です。",
    layer="outside",
    require=require_sum,
    measure=weighted_sum,
    most=largest_sum,
    fault="A number is not the weighted sum of its line.",
    cells=lambda puzzle, answer, slot: numbered_lines(puzzle)[slot],
)

GENRE = Genre(
    FORMAT,
    name="Box",
    name_ja="ボックス",
    rules=[SOME_SHADED, SUMS],
    example="https://puzz.link/p?box/4/4/73766a08",
    clues=[replace(line_numbers(lambda puzzle, slot: range(largest_sum(puzzle, slot) + 1)), loosen=None)],
    answer=[stock.shading()],
    overlays=[Overlay(Place.OUTSIDE, looks.circled_number, weights)],
    symmetric=False,
    recipe=Recipe(
        0.5,
        drafting=afresh(
            lambda blank, random: with_sums(blank, {c for c in blank.grid.cells if random.random() < 0.5})
        ),
    ),
)
