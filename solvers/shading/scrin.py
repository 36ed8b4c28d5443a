"""Scrin."""

from collections.abc import Iterator

from cspuz.checking.regions import is_rectangle
from cspuz.genre import MARKS, Answer, Genre, Model, Recipe, Rule, Violation, looks, removable, stock
from cspuz.rules.blocks import SHADED_BLOCKS, UNSHADED_BLOCKS, block_size
from cspuz.rules.counting import positive
from cspuz.rules.shading import SHADED
from solvers.shading._clued_rectangles import one_clue_at_most, sized_rectangles
from solvers.shading._corner_loops import INSIDE, corner_loop
from solvers.shading._shape_rules import rectangles
from urlcodecs import Puzzle
from urlcodecs.formats.scrin import FORMAT

RECTANGLES = rectangles(SHADED, SHADED_BLOCKS, "黒")
LOOP_RULES, TWO_SIDES = corner_loop(RECTANGLES, "rectangle", "長方形")
SIZES = block_size(SHADED_BLOCKS, "rectangle", "長方形", positive)


def bent_inside(m: Model, puzzle: Puzzle) -> None:
    inside, formula = m.view(INSIDE), m.formula
    bends = [
        formula.all_of(
            [
                -literal if cell == odd else literal
                for cell, literal in zip(square, inside.at(square).literals)
            ]
        )
        for square in puzzle.grid.junctions
        for odd in square
    ]
    formula.clauses.append([-formula.any_of(m.view(SHADED).literals.values()), *bends])


def enclosed_rectangles(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for area in filter(set(puzzle.grid.rim).isdisjoint, answer.view(UNSHADED_BLOCKS)):
        if is_rectangle(area):
            yield Violation("The area inside the loop is a rectangle.", area)


GENRE = Genre(
    FORMAT,
    name="Scrin",
    name_ja="スクリン",
    rules=[
        MARKS.worded(
            "Shade cells, among them every cell with a circle.",
            "マスを塗ります。丸のあるマスは必ず塗ります。",
        ),
        RECTANGLES,
        *LOOP_RULES,
        Rule(
            "inside-not-rectangle",
            "The unshaded area inside the loop is not a rectangle.",
            "輪の内側の白マスの領域は、長方形になってはいけません。",
            constrain=bent_inside,
            check=enclosed_rectangles,
            assumes=[RECTANGLES, *LOOP_RULES],
        ),
        one_clue_at_most(SHADED, SHADED_BLOCKS, RECTANGLES, "rectangle").worded(
            "A rectangle holds one circle or none.", "1つの長方形に入る丸は、1つまでです。"
        ),
        SIZES.worded("A number is the size of its rectangle.", "数字はその長方形のマス数です。"),
    ],
    shortcuts=[sized_rectangles(SHADED, SIZES, RECTANGLES), TWO_SIDES],
    example="https://puzz.link/p?scrin/6/6/n1l3o6p",
    clues=[stock.number_clues(1, stock.area, removable, look=looks.circled_number)],
    answer=[stock.shading(stock.on_clues(True, "number"))],
    recipe=Recipe(0.08, range(1, 7)),
)
