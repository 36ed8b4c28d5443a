"""Aquapelago."""

from cspuz.checking.groups import groups
from cspuz.genre import MARKS, Answer, Genre, Recipe, View, looks, removable, stock
from cspuz.rules.blocks import block_size
from cspuz.rules.counting import positive
from cspuz.rules.shading import NO_UNSHADED_2X2, SHADED, SHADED_APART, UNSHADED_CONNECTED
from cspuz.vocabulary.shading.blocks import Blocks
from solvers.shading._scattered_shading import NO_PARTING_CHAIN
from urlcodecs import Puzzle
from urlcodecs.formats.aquapelago import FORMAT
from urlcodecs.geometry import Cell


def corner_groups(puzzle: Puzzle, answer: Answer) -> list[list[Cell]]:
    shaded = answer.view(SHADED)
    corners = {(y, x): [(y + dy, x + dx) for dy in (-1, 1) for dx in (-1, 1)] for y, x in shaded}
    return groups(shaded, corners)


CORNER_GROUPS = View("corner groups", lambda m, puzzle: Blocks(m.view(SHADED), corners=True), corner_groups)


GENRE = Genre(
    FORMAT,
    name="Aquapelago",
    name_ja="Aquapelago",
    rules=[
        MARKS.worded(
            "Shade some cells, all the clues among them.",
            "ヒントのマスをすべて含めて、いくつかのマスを塗ります。",
        ),
        SHADED_APART,
        UNSHADED_CONNECTED,
        NO_UNSHADED_2X2,
        block_size(CORNER_GROUPS, "group", "かたまり", positive).worded(
            "A number counts the shaded cells linked to it by corners, itself too; ? allows any count.",
            "数字は、そのマスから角でつながる黒マスの数（自分を含む）です。?はいくつでもかまいません。",
        ),
    ],
    shortcuts=[NO_PARTING_CHAIN],
    example="https://puzz.link/p?aquapelago/5/5/2x2k",
    clues=[stock.number_clues(1, stock.area, removable, look=looks.shaded_number)],
    answer=[stock.shading(stock.on_clues(True, "number"))],
    recipe=Recipe(0.1, range(1, 10), planted=True),
)
