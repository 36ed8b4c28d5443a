"""Mirroring Tile."""

from collections.abc import Iterator

from cspuz.checking.regions import shape_of
from cspuz.genre import (
    MARKS,
    Answer,
    Genre,
    Model,
    Recipe,
    Rule,
    Shortcut,
    Violation,
    looks,
    removable,
    stock,
)
from cspuz.rules.blocks import SHADED_BLOCKS, block_size
from cspuz.rules.clue_cells import known_numbers
from solvers.shading._matching_blocks import MatchingBlocks
from urlcodecs import Puzzle
from urlcodecs.formats.mrtile import FORMAT


def unmatched(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    blocks = answer.view(SHADED_BLOCKS)
    shape_at = {cell: shape for block in blocks for shape in [shape_of(block)] for cell in block}
    for block in blocks:
        around = {other for cell in block for other in puzzle.grid.around[cell]}.difference(block)
        if shape_at[block[0]] not in map(shape_at.get, around):
            yield Violation("A block touches no other of its shape.", block)


def match_numbered_blocks(m: Model, puzzle: Puzzle) -> None:
    """A number tells how far its block and the copy can reach."""
    MatchingBlocks(m.view(SHADED_BLOCKS), known_numbers(puzzle))


SIZES = block_size(SHADED_BLOCKS, "block", "ブロック")
MATCHED = Rule(
    "copies-touch",
    "Every block touches another of the same shape at a corner. That one may be turned or flipped.",
    "どのブロックも、回転や裏返しで重なる形のほかのブロックと角で接します。",
    constrain=lambda m, puzzle: MatchingBlocks(m.view(SHADED_BLOCKS), {}),
    check=unmatched,
)

GENRE = Genre(
    FORMAT,
    name="Mirroring Tile",
    name_ja="ミラーリングタイル",
    rules=[
        MARKS.worded(
            "Shade blocks of cells that cover all the clues. A block may hold any number of clues.",
            "ヒントのマスをすべて含むようにブロックを塗ります。1つのブロックのヒントはいくつでもかまいません。",
        ),
        SIZES,
        MATCHED,
    ],
    shortcuts=[Shortcut(match_numbered_blocks, replaces=[MATCHED], assumes=[SIZES])],
    example="https://puzz.link/p?mrtile/5/5/m22k2h4k4g",
    clues=[stock.number_clues(1, stock.area, removable, look=looks.shaded_number)],
    answer=[stock.shading(stock.on_clues(True, "number"))],
    recipe=Recipe(0.2, range(1, 5)),
)
