"""Yajirushi 2."""

from cspuz.genre import Genre, Recipe, View, hideable, looks, stock
from cspuz.rules.objects import count_beside
from cspuz.rules.shading import UNSHADED, one_group
from cspuz.vocabulary.layers import BoolLayer
from solvers.objects._arrow_pairs import ARROWS, PAIRED_IN_SIGHT, PARTNERS_APART, PLACED_ARROWS
from urlcodecs.formats.yajirushi2 import FORMAT
from urlcodecs.geometry import Cell

EMPTY: View[BoolLayer, set[Cell]] = View(
    "empty",
    lambda m, puzzle: m.view(UNSHADED).only(
        [cell for cell in puzzle.grid.cells if cell not in puzzle["number"]]
    ),
    lambda puzzle, answer: answer.view(UNSHADED) - puzzle["number"].keys(),
)

GENRE = Genre(
    FORMAT,
    name="Yajirushi 2",
    name_ja="見つめあう矢印２",
    rules=[
        PAIRED_IN_SIGHT,
        PARTNERS_APART,
        count_beside(ARROWS, "arrows", "矢印"),
        one_group(EMPTY, "empty", "空きマス"),
    ],
    views=[ARROWS],
    example="https://puzz.link/p?yajirushi2/5/5/i7.ma.gaj",
    clues=[stock.number_clues(0, 4, hideable, look=looks.block)],
    answer=[PLACED_ARROWS],
    recipe=Recipe(0.18, marked=0.8),
)
