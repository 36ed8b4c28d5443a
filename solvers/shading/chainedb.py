"""Chained Block."""

from collections.abc import Iterator

from cspuz.checking.regions import shape_of
from cspuz.genre import MARKS, Answer, Genre, Model, Rule, Shortcut, Violation, hideable, looks, stock
from cspuz.rules.blocks import SHADED_BLOCKS, block_size, one_clue_each
from cspuz.rules.shading import SHADED
from solvers.shading._chains import CHAINS, blocks_touch
from solvers.shading._clued_chains import touches_another, unlike_in_chains
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.chainedb import FORMAT
from urlcodecs.geometry import Cell


def repeated_shapes(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for chain in answer.view(CHAINS):
        first: dict[object, list[Cell]] = {}
        for block in chain:
            if (shape := shape_of(block)) in first:
                yield Violation("A chain has two blocks of the same shape.", first[shape] + block)
            first[shape] = block


ONE_CLUE = one_clue_each("one-clue-per-block", SHADED_BLOCKS, "block", "ブロック")
SIZES = block_size(SHADED_BLOCKS, "block", "ブロック")
TOUCH = blocks_touch(
    "Every block touches another at a corner. Blocks linked in this way form a chain.",
    "どのブロックも、ほかのブロックと角で接します。角でつながったブロックの集まりをチェーンと呼びます。",
    "A block touches no other.",
)
UNLIKE = Rule(
    "shapes-differ-in-chains",
    "No chain has two blocks of the same shape, however they are turned or flipped.",
    "1つのチェーンに、回転や裏返しで重なる形のブロックを2つ入れてはいけません。",
    constrain=lambda m, puzzle: unlike_in_chains(
        m.view(SHADED_BLOCKS), dict.fromkeys(puzzle["number"], UNKNOWN)
    ),
    check=repeated_shapes,
    assumes=[ONE_CLUE],
)


def blocks_round_clues(m: Model, puzzle: Puzzle) -> None:
    """Each block is grown from its clue, and the other rules speak of those."""
    clues = puzzle["number"] if m.holds(SIZES) else dict.fromkeys(puzzle["number"], UNKNOWN)
    for block in m.view(SHADED_BLOCKS).one_clue_each(clues).values():
        if m.holds(TOUCH):
            touches_another(m.view(SHADED), block)
    if m.holds(UNLIKE):
        unlike_in_chains(m.view(SHADED_BLOCKS), clues)


GENRE = Genre(
    FORMAT,
    name="Chained Block",
    name_ja="チェンブロ",
    rules=[
        MARKS.worded(
            "Shade blocks of cells that cover all the clues.",
            "ヒントのマスをすべて含むようにブロックを塗ります。",
        ),
        ONE_CLUE,
        SIZES,
        TOUCH,
        UNLIKE,
    ],
    shortcuts=[Shortcut(blocks_round_clues, replaces=[ONE_CLUE], includes=[SIZES, TOUCH, UNLIKE])],
    example="https://puzz.link/p?chainedb/5/5/h3p3g3k1h2",
    clues=[stock.number_clues(1, stock.area, hideable, look=looks.shaded_number)],
    answer=[stock.shading(stock.on_clues(True, "number"))],
)
