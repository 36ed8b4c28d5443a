"""FiveCells."""

from functools import partial

from cspuz.genre import Genre, removable, stock
from cspuz.polyomino import PENTOMINOES
from solvers.regions._counted_outlines import checker, model
from urlcodecs.formats.fivecells import FORMAT

GENRE = Genre(
    FORMAT,
    name="FiveCells",
    name_ja="ファイブセルズ",
    rules=(
        "Cut the board, less its holes, into regions of 5 cells.",
        "A number counts the sides of its cell that lie on a wall, on the frame or next to a hole.",
    ),
    rules_ja=(
        "穴を除く盤面を、5マスずつのブロックに切り分けます。",
        "数字は、そのマスの4辺のうち境界線・外枠・穴に接している辺の数です。",
    ),
    example="https://puzz.link/p?fivecells/5/5/k3a13b31a3d",
    clues=[stock.number_clues(0, 3, removable), stock.HOLES],
    answer=[stock.walls(stock.beside_clues(True, "hole"))],
    model=partial(model, shapes=PENTOMINOES.values()),
    checker=partial(checker, size=5),
)
