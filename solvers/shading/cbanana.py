"""Choco Banana."""

from cspuz.clauses import Thresholds
from cspuz.expr import BoolExprLike
from cspuz.genre import MARKS, Answer, Genre, Model, Recipe, Shortcut, removable, stock
from cspuz.rules.blocks import SHADED_BLOCKS, UNSHADED_BLOCKS, by_cell
from cspuz.rules.counting import counting, positive
from cspuz.rules.shading import SHADED, UNSHADED
from cspuz.vocabulary.shading.blocks import Blocks
from cspuz.vocabulary.shading.rectangular_blocks import all_rectangles, rectangle_area
from solvers.shading._shape_rules import not_rectangles, rectangles
from urlcodecs import Puzzle
from urlcodecs.formats.cbanana import FORMAT
from urlcodecs.geometry import Cell

SHADED_GROUP_AT, UNSHADED_GROUP_AT = by_cell(SHADED_BLOCKS), by_cell(UNSHADED_BLOCKS)


class Tuning(Thresholds):
    # A larger group is held together by cuts alone.
    layered_unshaded_group = 9


def group_size(m: Model, puzzle: Puzzle, cell: Cell, size: int, when: BoolExprLike) -> None:
    m.view(SHADED_BLOCKS).holding(cell, size, when=when)
    m.view(UNSHADED_BLOCKS).holding(cell, size, when=when)


def group_at(puzzle: Puzzle, answer: Answer, cell: Cell) -> list[Cell]:
    return answer.view(SHADED_GROUP_AT).get(cell) or answer.view(UNSHADED_GROUP_AT)[cell]


RECTANGLES = rectangles(SHADED, SHADED_BLOCKS, "黒").worded(
    "Every shaded group is a rectangle. Squares count as rectangles.",
    "黒のかたまりは、すべて長方形（正方形を含む）にします。",
)
NO_RECTANGLES = not_rectangles(UNSHADED, UNSHADED_BLOCKS, "白").worded(
    "No unshaded group is a rectangle.", "白のかたまりは、長方形にしてはいけません。"
)
SIZES = counting(
    "group-size",
    "A number is the size of the group that it lies in.",
    "数字は、そのマスを含むかたまりのマス数です。",
    number=positive,
    tally=lambda m, puzzle, cell: [m.view(own).holding(cell) for own in (SHADED_BLOCKS, UNSHADED_BLOCKS)],
    require=group_size,
    measure=lambda puzzle, answer, cell: len(group_at(puzzle, answer, cell)),
    fault="A number is not the size of its group.",
    cells=group_at,
)


def sized_rectangles(m: Model, puzzle: Puzzle) -> None:
    """A shaded number has few rectangles to choose from, and no group holds two different numbers."""
    all_rectangles(m.view(SHADED))
    large = Blocks(m.view(UNSHADED), layered=False)
    sizes = {cell: size for cell, clue in puzzle["number"].items() if (size := positive(clue))}
    unlike = {size: {cell for cell in sizes if sizes[cell] != size} for size in set(sizes.values())}
    for cell, size in sizes.items():
        rectangle_area(m.view(SHADED), cell, size, unlike[size])
        if size <= 2 and m.holds(NO_RECTANGLES):
            m.all_of(m.view(SHADED)[cell])
        else:
            blocks = m.view(UNSHADED_BLOCKS) if size <= Tuning.layered_unshaded_group else large
            blocks.holding(cell, size, without=unlike[size])


GENRE = Genre(
    FORMAT,
    name="Choco Banana",
    name_ja="チョコバナナ",
    rules=[
        MARKS.worded(
            "Shade cells, with or without clues. Cells of one colour that share sides form a group.",
            "マスを塗ります。数字のマスも塗れます。辺でつながった同じ色のマスをかたまりと呼びます。",
        ),
        RECTANGLES,
        NO_RECTANGLES,
        SIZES,
    ],
    shortcuts=[Shortcut(sized_rectangles, replaces=[RECTANGLES, SIZES])],
    example="https://puzz.link/p?cbanana/5/5/g4h2j6i4k6i6g",
    clues=[stock.number_clues(1, stock.area, removable)],
    answer=[stock.shading()],
    recipe=Recipe(
        0.4, planted=True, fewest=0.2, shares={1: 5, 2: 12, 3: 22, 4: 18, 5: 9, 6: 18, 7: 6, 8: 7, 9: 2}
    ),
)
