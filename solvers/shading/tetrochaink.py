"""Tetro Chain-K."""

from collections.abc import Iterator

from cspuz.genre import Genre, Place, Recipe, Shortcut, stock
from cspuz.rules.majority_dots import DOTS, MAJORITY_DOTS
from solvers.shading._block_places import Quota
from solvers.shading._chains import ONE_CHAIN
from solvers.shading._tetromino_chains import FOUR_CELL_BLOCKS, UNLIKE_AT_CORNERS, place_within
from urlcodecs import Puzzle
from urlcodecs.formats.tetrochaink import FORMAT


def quotas(puzzle: Puzzle) -> Iterator[Quota]:
    for point, colour in puzzle["dot"].items():
        count = len(cells := Place.POINT.cells(puzzle.board, point))
        half, rest = count // 2, count - count // 2
        yield Quota(
            cells, *{"black": (half + 1, count), "white": (0, rest - 1), "grey": (rest, half)}[colour]
        )


GENRE = Genre(
    FORMAT,
    name="Tetro Chain-K",
    name_ja="テトロチェーンＫ",
    rules=[FOUR_CELL_BLOCKS, MAJORITY_DOTS, UNLIKE_AT_CORNERS, ONE_CHAIN],
    shortcuts=[
        Shortcut(
            lambda m, puzzle: place_within(m, quotas(puzzle)),
            assumes=[FOUR_CELL_BLOCKS, MAJORITY_DOTS, UNLIKE_AT_CORNERS],
            decides=True,
        )
    ],
    example="https://pzprxs.vercel.app/p?tetrochaink/5/5/1k42h2j2mck2gco",
    clues=[DOTS],
    answer=[stock.shading()],
    recipe=Recipe(0.25),
)
