"""Rules about the shapes of shaded blocks."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise

from cspuz.clauses import FALSE
from cspuz.genre import Answer, Model, Rule, Violation
from cspuz.rules.blocks import SHADED_BLOCKS
from cspuz.rules.shading import SHADED
from cspuz.variants.named._shading import shades_squares
from cspuz.variants.values import word
from cspuz.variants.variant import Variant, added
from cspuz.vocabulary.patterns import forbid
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell


def _lines_with_flanks(m: Model, puzzle: Puzzle) -> Iterator[list[tuple[int, int, int]]]:
    """Each row and column: for each cell and one past the end, its literal and those on its two sides."""
    for lines in (puzzle.grid.rows, puzzle.grid.columns):
        table = [[*m.view(SHADED).at(line).literals, FALSE] for line in lines]
        off = [FALSE] * len(table[0])
        for own, before, after in zip(table, [off, *table], [*table[1:], off]):
            yield list(zip(own, before, after))


def _no_bars(m: Model, puzzle: Puzzle) -> None:
    formula = m.formula
    for line in _lines_with_flanks(m, puzzle):
        earlier = bare = FALSE
        for (cell, left, right), (later, _, _) in pairwise(line):
            # A run that has had nothing beside it so far must go on.
            bare = formula.all_of((cell, -left, -right, formula.any_of((-earlier, bare))))
            formula.clauses.append((-bare, later))
            earlier = cell


def _elbows(m: Model, puzzle: Puzzle) -> None:
    """A block that is no bar and never branches is an elbow, unless some run bends twice."""
    formula = m.formula
    _no_bars(m, puzzle)
    forbid(m.view(SHADED), "###/?#?", "?#?/###", "#?/##/#?", "?#/##/?#")
    for line in _lines_with_flanks(m, puzzle):
        bent = FALSE
        for cell, left, right in line:
            formula.clauses += ((-bent, -cell, -left), (-bent, -cell, -right))
            bent = formula.all_of((cell, formula.any_of((bent, left, right))))


def _is_bar(block: list[Cell]) -> bool:
    return any(len(set(values)) == 1 for values in zip(*block))


def _is_elbow(block: list[Cell]) -> bool:
    ys, xs = zip(*block)
    return not _is_bar(block) and any(
        all(y == row or x == column for y, x in block)
        for row in (min(ys), max(ys))
        for column in (min(xs), max(xs))
    )


def _bars(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for block in filter(_is_bar, answer.view(SHADED_BLOCKS)):
        yield Violation("A block of shaded cells is a straight bar.", block)


def _other_than_elbows(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for block in answer.view(SHADED_BLOCKS):
        if not _is_elbow(block):
            yield Violation("A block of shaded cells is not an L.", block)


_SHAPES = {
    "elbow": Rule(
        "shaded-shape=elbow",
        "Every block of shaded cells is an L: one cell wide, with exactly one bend.",
        "黒マスのかたまりは、どれも幅1マスで、ちょうど1回曲がるL字形です。",
        constrain=_elbows,
        check=_other_than_elbows,
    ),
    "not-bar": Rule(
        "shaded-shape=not-bar",
        "No block of shaded cells is a straight bar or a single cell.",
        "黒マスのかたまりが、幅1マスの直線や1マスだけになってはいけません。",
        constrain=_no_bars,
        check=_bars,
    ),
}

VARIANTS = [
    Variant(
        "shaded-shape",
        "Every block of shaded cells is an L one cell wide (elbow), or none is 1xN, 1x1 included (not-bar).",
        "黒マスのかたまりは、elbowではどれも幅1マスのL字形です。not-barでは1×N（1×1を含む）になりません。",
        fits=shades_squares,
        apply=lambda genre, kind: added(genre, _SHAPES[kind]),
        values=word(*_SHAPES),
    )
]
