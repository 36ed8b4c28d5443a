"""FourCells."""

from functools import partial

from cspuz.genre import Genre, removable, stock
from cspuz.polyomino import TETROMINOES
from solvers.regions._counted_outlines import checker, model
from urlcodecs.formats.fourcells import FORMAT

GENRE = Genre(
    FORMAT,
    name="FourCells",
    name_ja="フォーセルズ",
    rules=(
        "Cut the board, less its holes, into regions of 4 cells.",
        "A number counts the sides of its cell that lie on a wall, on the frame or next to a hole.",
    ),
    rules_ja=(
        "穴を除く盤面を、4マスずつのブロックに切り分けます。",
        "数字は、そのマスの4辺のうち境界線・外枠・穴に接している辺の数です。",
    ),
    example="https://puzz.link/p?fourcells/5/4/h2b1d3b3",
    clues=[stock.number_clues(1, 3, removable), stock.HOLES],
    answer=[stock.walls(stock.beside_clues(True, "hole"))],
    model=partial(model, shapes=TETROMINOES.values()),
    checker=partial(checker, size=4),
)
