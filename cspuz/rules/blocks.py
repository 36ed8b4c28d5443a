"""Rules about blocks: the largest groups of cells of one colour that share sides."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any

from cspuz.checking.groups import groups
from cspuz.expr import BoolExprLike
from cspuz.genre import Answer, Model, Rule, View, Violation
from cspuz.rules.counting import counting, plain_number
from cspuz.rules.shading import SHADED, UNSHADED
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.shading.blocks import Blocks
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.geometry import Cell

__all__ = [
    "BLOCKS_BESIDE",
    "SHADED_BLOCKS",
    "UNSHADED_BLOCKS",
    "block_size",
    "blocks_of",
    "by_cell",
    "one_clue_each",
]

BlocksView = View[Blocks, list[list[Cell]]]


def blocks_of(cells: View[BoolLayer, set[Cell]]) -> BlocksView:
    return View(
        f"{cells.name} blocks",
        lambda m, puzzle: Blocks(m.view(cells)),
        lambda puzzle, answer: groups(answer.view(cells), puzzle.board.neighbors),
    )


def by_cell(blocks: BlocksView) -> View[None, dict[Cell, list[Cell]]]:
    """For checks: the block of each cell that lies in one."""
    return View(
        f"{blocks.name} by cell",
        read=lambda puzzle, answer: {cell: block for block in answer.view(blocks) for cell in block},
    )


SHADED_BLOCKS, UNSHADED_BLOCKS = blocks_of(SHADED), blocks_of(UNSHADED)
_WRAPPING = SHADED_BLOCKS, UNSHADED_BLOCKS
"""The views that a torus has in a form of its own."""
_SHADED_BLOCK_AT = by_cell(SHADED_BLOCKS)


def one_clue_each(name: str, blocks: BlocksView, noun: str, noun_ja: str, layer: str = "number") -> Rule:
    """Each block, which is a `noun`, holds one clue. For clues whose cells are given the blocks' colour."""

    def check(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
        for block in answer.view(blocks):
            if (count := sum(map(puzzle[layer].__contains__, block))) != 1:
                yield Violation(f"One {noun} has {'more than one' if count else 'no'} clue.", block)

    return Rule(
        name,
        f"Every {noun} holds exactly one clue.",
        f"どの{noun_ja}も、ヒントをちょうど1つ含みます。",
        constrain=lambda m, puzzle: m.view(blocks).one_clue_each(dict.fromkeys(puzzle[layer], UNKNOWN)),
        check=check,
        frameless=blocks in _WRAPPING,
    )


def block_size(
    blocks: BlocksView, noun: str, noun_ja: str, number: Callable[[Any], int | None] = plain_number
) -> Rule:
    """A number is the size of its block, which is a `noun`. A cell that lies in no block counts 0."""
    block_at = by_cell(blocks)

    def require(m: Model, puzzle: Puzzle, cell: Cell, size: int, when: BoolExprLike) -> None:
        inside = m.view(blocks).cells[cell]
        m.all_of(inside if size else ~inside, when=when)
        m.view(blocks).holding(cell, size, when=when)

    return counting(
        "block-size",
        f"A number is the size of its {noun}; ? allows any size.",
        f"数字はその{noun_ja}のマス数です。?は何マスでもかまいません。",
        require=require,
        measure=lambda puzzle, answer, cell: len(answer.view(block_at).get(cell, ())),
        fault=f"A number is not the size of its {noun}.",
        cells=lambda puzzle, answer, cell: answer.view(block_at).get(cell, [cell]),
        number=number,
        tally=lambda m, puzzle, cell: m.view(blocks).holding(cell),
        frameless=blocks in _WRAPPING,
    )


def _cells_beside(puzzle: Puzzle, answer: Answer, cell: Cell) -> set[Cell]:
    block_at = answer.view(_SHADED_BLOCK_AT)
    return {member for other in puzzle.board.neighbors[cell] for member in block_at.get(other, ())} - {cell}


BLOCKS_BESIDE = counting(
    "blocks-beside",
    "A number is the total size of the blocks of shaded cells that share a side with it.",
    "数字は、そのマスに辺で接する黒マスのかたまりの、マス数の合計です。",
    require=lambda m, puzzle, cell, total, when: m.view(SHADED_BLOCKS).beside(cell, total, when=when),
    measure=lambda puzzle, answer, cell: len(_cells_beside(puzzle, answer, cell)),
    most=lambda puzzle, cell: len(puzzle.board.cells) - 1,
    tally=lambda m, puzzle, cell: m.view(SHADED_BLOCKS).next_to(cell),
    fault="A number is not the total size of the blocks beside it.",
    cells=lambda puzzle, answer, cell: [cell, *sorted(_cells_beside(puzzle, answer, cell))],
)
