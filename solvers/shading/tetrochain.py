"""Tetro Chain-Y."""

from itertools import product

from cspuz.genre import (
    ClueLayer,
    Genre,
    Model,
    Place,
    Recipe,
    Shortcut,
    Trait,
    domains,
    looks,
    removable,
    stock,
)
from cspuz.rules.arrow_clues import Arrow, arrow_number, cells_ahead
from cspuz.rules.counting import counting
from cspuz.rules.shading import SHADE_NO_CLUE, SHADED
from solvers.shading._block_places import Quota
from solvers.shading._chains import ONE_CHAIN
from solvers.shading._tetromino_chains import FOUR_CELL_BLOCKS, UNLIKE_AT_CORNERS, place_within
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.tetrochain import FORMAT
from urlcodecs.geometry import DIRECTIONS, Cell


def arrows(puzzle: Puzzle, cell: Cell) -> list[Arrow]:
    return [
        (way, count) for way in DIRECTIONS for count in (*range(len(puzzle.grid.ray(cell, way)) + 1), UNKNOWN)
    ]


def place_by_arrows(m: Model, puzzle: Puzzle) -> None:
    counts = {cell: arrow_number(clue) for cell, clue in puzzle["arrow"].items()}
    place_within(m, [Quota(cells_ahead(puzzle)[cell], n, n) for cell, n in counts.items() if n is not None])


ARROW_COUNTS = counting(
    "arrow-counts",
    "A number counts the shaded cells in the direction of its arrow, up to the frame.",
    "数字は、矢印の向きに外枠までに並ぶ黒マスの数です。",
    layer="arrow",
    number=arrow_number,
    traits=Trait.AIMED,
    require=lambda m, puzzle, cell, count, when: m.exactly(
        count, m.view(SHADED).at(cells_ahead(puzzle)[cell]), when=when
    ),
    measure=lambda puzzle, answer, cell: len(answer.view(SHADED).intersection(cells_ahead(puzzle)[cell])),
    most=lambda puzzle, cell: len(cells_ahead(puzzle)[cell]),
    fault="A number is not the count of shaded cells that its arrow points at.",
)

GENRE = Genre(
    FORMAT,
    name="Tetro Chain-Y",
    name_ja="テトロチェーンＹ",
    rules=[
        SHADE_NO_CLUE,
        FOUR_CELL_BLOCKS,
        ARROW_COUNTS,
        UNLIKE_AT_CORNERS,
        ONE_CHAIN,
    ],
    shortcuts=[
        Shortcut(place_by_arrows, assumes=[FOUR_CELL_BLOCKS, ARROW_COUNTS, UNLIKE_AT_CORNERS], decides=True)
    ],
    example="https://puzz.link/p?tetrochain/5/5/g22b43f42g",
    clues=[ClueLayer("arrow", Place.CELL, looks.arrow, arrows, removable, legal=domains.arrows())],
    answer=[stock.shading(stock.on_clues(False, "arrow"))],
    recipe=Recipe(0.12, list(product(DIRECTIONS, range(1, 6)))),
)
