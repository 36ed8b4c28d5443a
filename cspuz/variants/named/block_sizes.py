"""Rules about how large the blocks are."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence

from cspuz.checking.groups import groups
from cspuz.clauses import FALSE, Thresholds
from cspuz.genre import Answer, Model, Rule, Violation
from cspuz.rules.blocks import SHADED_BLOCKS
from cspuz.rules.shading import SHADED
from cspuz.variants.named._shading import COLOURS, Colour, spelled
from cspuz.variants.values import number, number_list
from cspuz.variants.variant import Variant, added, having
from cspuz.vocabulary.connectivity import connected
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.shading.equal_blocks import size_every_block
from urlcodecs import Puzzle


class Tuning(Thresholds):
    # The only block of its size is gathered round a centre up to this size, and past it joined by cuts.
    centred_block = 24


def _gather(cells: BoolLayer, size: int) -> None:
    """The true cells, which number `size`, are one block: none is more than half that from some centre."""
    formula, own, neighbors = cells.solver.formula, cells.literals, cells.board.neighbors
    near = dict(zip(own, formula.news(len(own))))
    formula.exactly(list(near.values()), 1)
    for _ in range(size // 2):
        nearer, near = near, dict(zip(own, formula.news(len(own))))
        for cell, literal in near.items():
            formula.clauses += (
                (-nearer[cell], own[cell]),
                (-literal, nearer[cell], *[nearer[other] for other in neighbors[cell] if other in own]),
            )
    formula.clauses += [(-literal, near[cell]) for cell, literal in own.items()]


def _make_blocks(cells: BoolLayer, sizes: Sequence[int]) -> None:
    """The cells are sorted into a layer for each size, and no two layers meet."""
    solver, board, formula = cells.solver, cells.board, cells.solver.formula
    possible = [cell for cell, literal in cells.literals.items() if literal != FALSE]
    if sum(sizes) > len(possible):
        solver.ensure(False)
        return
    formula.exactly(cells.at(possible).literals, sum(sizes))
    counts = Counter(sizes)
    if len(counts) == 1:
        layers = [cells]
    else:
        layers = [BoolLayer.new(solver, board, possible) for _ in counts]
        for cell in possible:
            formula.exactly([-cells.literals[cell], *[layer.literals[cell] for layer in layers]], 1)
        for layer, (size, count) in zip(layers, counts.items()):
            own = layer.literals
            formula.exactly(list(own.values()), size * count)
            formula.clauses += [
                (-own[cell], -cells.literals[other], own[other])
                for cell in possible
                for other in board.neighbors[cell]
                if other in own
            ]
    for layer, (size, count) in zip(layers, counts.items()):
        if count > 1:
            size_every_block(layer, size)
        elif size <= Tuning.centred_block:
            _gather(layer, size)
        else:
            connected(layer)


def _size_rule(size: int) -> Rule:
    return Rule(
        f"shaded-size={size}",
        f"Every block of shaded cells has size {size}.",
        f"黒マスのかたまりは、どれも{size}マスです。",
        constrain=lambda m, puzzle: size_every_block(m.view(SHADED), size),
        check=lambda puzzle, answer: [
            Violation(f"A block of shaded cells does not have size {size}.", block)
            for block in answer.view(SHADED_BLOCKS)
            if len(block) != size
        ],
    )


def _blocks_rule(colour: Colour, sizes: Sequence[int]) -> Rule:
    def constrain(m: Model, puzzle: Puzzle) -> None:
        _make_blocks(m.view(colour.cells), sizes)

    def check(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
        missing = list(sizes)
        for block in groups(answer.view(colour.cells), puzzle.board.neighbors):
            if len(block) in missing:
                missing.remove(len(block))
            else:
                yield Violation(f"The list has no place for a block of {colour.name} cells.", block)
        if missing:
            yield Violation(f"A block of {colour.name} cells of size {min(missing)} is missing.")

    listed = spelled(sizes)
    return Rule(
        f"{colour.name}-blocks={listed}",
        f"The blocks of {colour.name} cells have just these sizes, one each: {listed}.",
        f"{colour.noun_ja}のかたまりは、マス数が{listed}のものが1つずつで、ほかにはありません。",
        constrain=constrain,
        check=check,
    )


def _blocks(colour: Colour) -> Variant:
    return Variant(
        f"{colour.name}-blocks",
        f"The blocks of {colour.name} cells have just the listed sizes, repeats counted.",
        f"{colour.noun_ja}のかたまりは、指定したマス数のものが1つずつで、ほかにはありません。",
        fits=having(SHADED),
        apply=lambda genre, sizes: added(genre, _blocks_rule(colour, sizes)),
        values=number_list("4", "1,1,2"),
    )


VARIANTS = [
    Variant(
        "shaded-size",
        "Every block of shaded cells has N cells.",
        "黒マスのかたまりは、どれもNマスです。",
        fits=having(SHADED),
        apply=lambda genre, size: added(genre, _size_rule(size)),
        values=number("2", "4"),
    ),
    *map(_blocks, COLOURS),
]
