"""Rectangle-Slider."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import product
from typing import TYPE_CHECKING

from cspuz.checking.groups import groups
from cspuz.genre import Answer, Drafting, Genre, Model, Recipe, Rule, Violation, hideable, looks, stock
from cspuz.vocabulary.shading.rectangular_blocks import all_rectangles
from solvers.lines._moving import DESTINATIONS, RESTING, SOME_MOVE
from solvers.lines._sliding import DISTANCES, slides, with_a_piece_moved, with_distances
from urlcodecs import Puzzle
from urlcodecs.formats.rectslider import FORMAT
from urlcodecs.geometry import Cell

if TYPE_CHECKING:
    from random import Random

_DRAFTED_SIZES = ((1, 2), (2, 1), (1, 3), (3, 1), (2, 2))


def ragged_blocks(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for block in groups(answer.view(RESTING), puzzle.board.neighbors):
        if len({y for y, _ in block}) * len({x for _, x in block}) > len(block):
            yield Violation("A block is not a rectangle.", block)


def keep_company(m: Model, puzzle: Puzzle) -> None:
    resting = m.view(RESTING)
    for cell, others in puzzle.board.neighbors.items():
        m.any_of(resting.at(others), when=resting[cell])


def lone_squares(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for block in groups(answer.view(RESTING), puzzle.board.neighbors):
        if len(block) == 1:
            yield Violation("A square ends up alone.", block)


RECTANGLES = Rule(
    "rectangular-blocks",
    "In the end, squares that share sides form filled rectangles.",
    "動かしたあと、縦横につながった黒マスのかたまりは長方形（正方形を含む）になります。",
    constrain=lambda m, puzzle: all_rectangles(m.view(RESTING)),
    check=ragged_blocks,
)
NONE_ALONE = Rule(
    "no-lone-square",
    "Each such block has two squares or more.",
    "どのかたまりも2マス以上です。",
    constrain=keep_company,
    check=lone_squares,
)


def random_blocks(blank: Puzzle, wanted: int, random: Random) -> Puzzle | None:
    board, free = blank.board, set(blank.board.cells)
    ends: list[Cell] = []
    for y, x in random.sample(board.cells, len(board.cells)):
        height, width = random.choice(_DRAFTED_SIZES)
        block = list(product(range(y, y + height), range(x, x + width)))
        if len(ends) < wanted and free.issuperset(block):
            ends += block
            free.difference_update(*[board.neighbors[cell] for cell in block])
    return with_distances(blank, ends, random)


GENRE = Genre(
    FORMAT,
    name="Rectangle-Slider",
    name_ja="四角スライダー",
    rules=[slides("black square", "黒マス"), DISTANCES, RECTANGLES, NONE_ALONE, SOME_MOVE],
    example="https://puzz.link/p?rectslider/5/5/o.2h.i2h.h2g",
    clues=[stock.number_clues(0, stock.longer_side, hideable, look=looks.block)],
    answer=[stock.links()],
    overlays=[DESTINATIONS],
    recipe=Recipe(0.25, drafting=Drafting(random_blocks, with_a_piece_moved)),
)
