"""Tetro Chain-K."""

from cspuz.genre import (
    Genre,
    Recipe,
    stock,
)
from cspuz.rules.majority_dots import DOTS, MAJORITY_DOTS
from solvers.shading._chains import ONE_CHAIN
from solvers.shading._tetromino_chains import FOUR_CELL_BLOCKS, UNLIKE_AT_CORNERS
from urlcodecs.formats.tetrochaink import FORMAT

GENRE = Genre(
    FORMAT,
    name="Tetro Chain-K",
    name_ja="テトロチェーンＫ",
    rules=[FOUR_CELL_BLOCKS, MAJORITY_DOTS, UNLIKE_AT_CORNERS, ONE_CHAIN],
    example="https://pzprxs.vercel.app/p?tetrochaink/5/5/1k42h2j2mck2gco",
    clues=[DOTS],
    answer=[stock.shading()],
    recipe=Recipe(0.25),
)
