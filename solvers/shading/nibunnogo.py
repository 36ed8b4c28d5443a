"""Nibun-nogo."""

from cspuz.genre import MARKS, Genre, Model, Recipe, Rule, View, stock
from cspuz.rules.blocks import SHADED_BLOCKS, UNSHADED_BLOCKS, BlocksView
from cspuz.rules.shading import SHADED, UNSHADED
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.patterns import forbid
from cspuz.vocabulary.shapes import polyominoes
from solvers.shading._shape_rules import each_block
from solvers.shading._vertex_counts import CELLS_AT_VERTEX, VERTEX_NUMBERS
from urlcodecs import Puzzle
from urlcodecs.formats.nibunnogo import FORMAT
from urlcodecs.geometry import Cell

LARGEST = 5


def small_blocks(cells: View[BoolLayer, set[Cell]], blocks: BlocksView, noun_ja: str) -> Rule:
    def constrain(m: Model, puzzle: Puzzle) -> None:
        forbid(
            m.view(cells),
            *[str(shape).replace(".", "?") for shape in polyominoes(LARGEST + 1, turns=False, flips=False)],
        )

    return Rule(
        f"small-{cells.name}-blocks",
        f"No block of {cells.name} cells has more than five cells.",
        f"{noun_ja}のかたまりは、どれも5マス以下です。",
        constrain=constrain,
        check=each_block(
            blocks, lambda block: len(block) <= LARGEST, f"A block of {cells.name} cells is too large."
        ),
    )


GENRE = Genre(
    FORMAT,
    name="Nibun-nogo",
    name_ja="ニブンノゴ",
    rules=[
        MARKS.worded(
            "Shade some cells. Cells of one colour that share sides form a block.",
            "いくつかのマスを塗ります。辺でつながった同じ色のマスを、かたまりと呼びます。",
        ),
        CELLS_AT_VERTEX,
        small_blocks(SHADED, SHADED_BLOCKS, "黒マス"),
        small_blocks(UNSHADED, UNSHADED_BLOCKS, "白マス"),
    ],
    example="https://pzprxs.vercel.app/p?nibunnogo/5/5/jc5eq5alb",
    clues=[VERTEX_NUMBERS],
    answer=[stock.shading()],
    recipe=Recipe(0.3),
)
