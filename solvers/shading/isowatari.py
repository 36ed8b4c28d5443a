"""Isowatari."""

from collections.abc import Iterator

from cspuz.clauses import FALSE, Thresholds
from cspuz.genre import (
    MARKS,
    Answer,
    ClueLayer,
    Genre,
    Glyph,
    Model,
    Place,
    Recipe,
    Rule,
    View,
    Violation,
    domains,
    looks,
    stock,
)
from cspuz.rules.blocks import SHADED_BLOCKS
from cspuz.rules.shading import NO_UNSHADED_2X2, SHADED, UNSHADED, UNSHADED_CONNECTED
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.shading.equal_blocks import size_every_block
from solvers.shading._block_places import BlockPlaces
from solvers.shading._circled_shading import circled_cells, drawn_shading
from solvers.shading._placed_blocks import PlacedBlocks
from urlcodecs import Puzzle
from urlcodecs.formats.isowatari import FORMAT
from urlcodecs.geometry import Cell
from urlcodecs.puzzle import Layer


class Tuning(Thresholds):
    # Blocks of up to this many cells get a variable for each place; larger ones are sized as they turn up.
    placed_block_cells = 5


OPEN: View[BoolLayer, set[Cell]] = View(
    UNSHADED.name,
    lambda m, puzzle: BoolLayer(
        m, puzzle.board, (~m.view(SHADED)).literals | dict.fromkeys(puzzle["hole"], FALSE)
    ),
    lambda puzzle, answer: puzzle.board.index.keys() - answer.view(SHADED) - puzzle["hole"].keys(),
)
"""A hole is neither shaded nor unshaded."""


def size_blocks(m: Model, puzzle: Puzzle) -> None:
    if (size := puzzle["cells"][0]) <= Tuning.placed_block_cells:
        PlacedBlocks(BlockPlaces(m.view(SHADED), size))
    else:
        size_every_block(m.view(SHADED), size)


def other_sizes(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for block in answer.view(SHADED_BLOCKS):
        if len(block) != puzzle["cells"][0]:
            yield Violation("A block of shaded cells does not have the given size.", block)


def givens(puzzle: Puzzle) -> Layer:
    return {**circled_cells(puzzle), **dict.fromkeys(puzzle["hole"], False)}


GENRE = Genre(
    FORMAT,
    name="Isowatari",
    name_ja="イソワタリ",
    rules=[
        MARKS.worded(
            "Shade some cells: every black circle, and no white one. Holes count as neither colour.",
            "いくつかのマスを塗ります。黒丸のマスは必ず塗り、白丸のマスは塗りません。穴は黒マスでも白マスでもありません。",
        ),
        Rule(
            "given-block-size",
            "Every block of shaded cells has the size that is given beside the board.",
            "黒マスのかたまりは、どれも盤面の外に示されたマス数になります。",
            constrain=size_blocks,
            check=other_sizes,
        ),
        UNSHADED_CONNECTED,
        NO_UNSHADED_2X2,
    ],
    views=[OPEN],
    example="https://pzprxs.vercel.app/p?isowatari/5/5/4/08600c000",
    clues=[
        stock.circle_clues("white", "black"),
        stock.HOLES,
        ClueLayer(
            "cells",
            Place.ITEM,
            lambda size: Glyph(text=(f"N={size}",)),
            (1, 2, 3, 4, 5),
            where=lambda puzzle: [0],
            legal=domains.numbers(1),
            name_ja="かたまりのマス数",
            penpa_looks=[looks.number, lambda size: looks.numbers(("size", size))],
        ),
    ],
    answer=[drawn_shading(givens)],
    recipe=Recipe(
        0.15, layout=lambda blank, random: blank.with_clue("cells", 0, random.choice((2, 3, 3, 4)))
    ),
)
