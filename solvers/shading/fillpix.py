"""Fill-a-Pix."""

from cspuz.genre import MARKS, Genre, Recipe, puzzle_fact, removable, stock
from cspuz.rules.counting import counting_among
from cspuz.rules.shading import SHADED
from urlcodecs import Puzzle
from urlcodecs.formats.fillpix import FORMAT
from urlcodecs.geometry import Cell


@puzzle_fact
def squares(puzzle: Puzzle) -> dict[Cell, list[Cell]]:
    return {cell: [cell, *around] for cell, around in puzzle.grid.around.items()}


GENRE = Genre(
    FORMAT,
    name="Fill-a-Pix",
    name_ja="フィルアピックス",
    rules=[
        MARKS.worded(
            "Shade some cells. A cell with a number may be shaded too.",
            "いくつかのマスを塗ります。数字のマスも塗ってかまいません。",
        ),
        counting_among(
            "count-in-square",
            "A number counts the shaded cells among its own and the eight round it.",
            "数字は、そのマスとまわりの8マスにある黒マスの数です。",
            marked=SHADED,
            among=squares,
            fault="A number is not the count of shaded cells in its 3x3 square.",
        ),
    ],
    example="fillpix/5/5/2i3h8g51g6g3h34g1j",
    clues=[stock.number_clues(0, 9, removable)],
    answer=[stock.shading()],
    recipe=Recipe(0.6),
)
