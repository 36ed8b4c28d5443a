"""Nawabari."""

from collections.abc import Sequence
from random import Random

from cspuz.genre import Genre, Recipe, hideable, stock
from cspuz.genre.layouts import Piece
from cspuz.rules.rectangles import RECTANGLES, rectangles_round_clues
from cspuz.rules.regions import WALLS_AROUND, WALLS_PART_REGIONS, one_clue_per_region
from solvers.regions._pieces_drafts import any_rectangle, from_regions
from urlcodecs import UNKNOWN
from urlcodecs.formats.nawabari import FORMAT
from urlcodecs.geometry import Cell
from urlcodecs.puzzle import Layers


def sides_on_outline(cell: Cell, cells: Sequence[Cell]) -> int:
    return sum(at == end for corner in (cells[0], cells[-1]) for at, end in zip(cell, corner))


def one_number(room: Piece, random: Random) -> Layers:
    cell = random.choice(list(room))
    return {"number": {cell: sides_on_outline(cell, list(room))}}


ONE_CLUE = one_clue_per_region()
SIDES = WALLS_AROUND.worded(
    "A number counts the sides of its cell that lie on a wall or on the frame.",
    "数字は、そのマスの4辺のうち境界線か外枠になっている辺の数です。",
)
PLACED_RECTANGLES = rectangles_round_clues(
    [RECTANGLES, ONE_CLUE],
    {SIDES: lambda puzzle, cell, cells: puzzle["number"][cell] in (UNKNOWN, sides_on_outline(cell, cells))},
)

GENRE = Genre(
    FORMAT,
    name="Nawabari",
    name_ja="なわばり",
    rules=[WALLS_PART_REGIONS, RECTANGLES, ONE_CLUE, SIDES],
    shortcuts=[PLACED_RECTANGLES],
    example="https://puzz.link/p?nawabari/5/5/c442a3a43b33a233e4",
    clues=[stock.number_clues(0, 4, hideable)],
    answer=[stock.walls()],
    recipe=Recipe(
        0.25, drafting=from_regions(any_rectangle(lambda height, width: height * width <= 12), one_number)
    ),
)
