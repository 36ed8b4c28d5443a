"""Rules about the blocks of unshaded cells: their clues, and how they meet."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cspuz.checking.groups import groups
from cspuz.clauses import FALSE, TRUE
from cspuz.errors import InputError
from cspuz.genre import Answer, ClueLayer, Genre, Model, Rule, Violation
from cspuz.rules.blocks import UNSHADED_BLOCKS
from cspuz.rules.shading import UNSHADED, UNSHADED_CONNECTED
from cspuz.variants.named._ring import Ring
from cspuz.variants.named._shading import (
    adding_on_squares,
    cell_clue_layers,
    clue_cells,
    may_vanish,
    shades_among_clues,
)
from cspuz.variants.variant import Variant, added
from cspuz.vocabulary.connectivity import reach
from urlcodecs import Puzzle


def _one_clue_per_area(layers: Sequence[ClueLayer]) -> Rule:
    def constrain(m: Model, puzzle: Puzzle) -> None:
        """Each clue has a binary code, which spreads through its block. A clue may be shaded."""
        unshaded, formula, board = m.view(UNSHADED), m.formula, puzzle.board
        clues = sorted(clue_cells(puzzle, layers))
        reach(unshaded, clues)
        for place in range(max(len(clues) - 1, 0).bit_length()):
            bit = dict(zip(board.cells, formula.news(len(board.cells))))
            bit.update({cell: TRUE if code >> place & 1 else FALSE for code, cell in enumerate(clues)})
            for a, b in board.edges:
                parted = (~unshaded.at((a, b))).literals
                formula.clauses += ((*parted, bit[a], -bit[b]), (*parted, -bit[a], bit[b]))

    def check(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
        clues = clue_cells(puzzle, layers)
        for block in answer.view(UNSHADED_BLOCKS):
            if (count := len(clues.intersection(block))) != 1:
                yield Violation(f"An unshaded area has {'more than one' if count else 'no'} clue.", block)

    return Rule(
        "one-clue-per-area",
        "Every block of unshaded cells holds exactly one clue.",
        "白マスのかたまりは、どれもヒントをちょうど1つ含みます。",
        constrain=constrain,
        check=check,
    )


def _with_one_clue_per_area(genre: Genre, _: None) -> Genre:
    layers = cell_clue_layers(genre)
    return added(genre, _one_clue_per_area(layers), reading=may_vanish(layers))


def _ring_faults(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    blocks, around = answer.view(UNSHADED_BLOCKS), puzzle.grid.around
    number = {cell: index for index, block in enumerate(blocks) for cell in block}
    met = {
        index: {number[other] for cell in block for other in around[cell] if other in number} - {index}
        for index, block in enumerate(blocks)
    }
    for index, others in met.items():
        if len(others) != 2:
            yield Violation("A block of unshaded cells does not meet exactly two others.", blocks[index])
    if len(groups(met, met)) != 1:
        yield Violation("The blocks of unshaded cells do not form one ring.")


UNSHADED_RING = Rule(
    "unshaded-ring",
    "The blocks of unshaded cells form one ring, in which each meets exactly two others at corners.",
    "白マスのかたまりは、それぞれがちょうど2つのかたまりと角で接し、全体で1つの輪になります。",
    constrain=lambda m, puzzle: Ring(m.view(UNSHADED), puzzle.grid),
    check=_ring_faults,
)


def _with_ring(genre: Genre, _: None) -> Genre:
    if UNSHADED_CONNECTED.name in [rule.name for rule in genre.rules_under()]:
        raise InputError(
            f"in {genre.id}, unshaded-ring needs several blocks, which unshaded-connected forbids"
        )
    return added(genre, UNSHADED_RING)


_ONE_CLUE = _one_clue_per_area(())

VARIANTS = [
    Variant(
        _ONE_CLUE.name,
        _ONE_CLUE.text,
        _ONE_CLUE.text_ja,
        fits=shades_among_clues,
        apply=_with_one_clue_per_area,
    ),
    replace(adding_on_squares(UNSHADED_RING), apply=_with_ring),
]
