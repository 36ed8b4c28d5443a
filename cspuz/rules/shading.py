"""Rules about shaded cells."""

from __future__ import annotations

from cspuz.checking.groups import adjacent_pairs, full_blocks, split_up
from cspuz.genre import Rule, View, Violation
from cspuz.vocabulary.connectivity import connected
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.patterns import no_block, not_adjacent
from urlcodecs.geometry import Cell

__all__ = [
    "NO_SHADED_2X2",
    "NO_UNSHADED_2X2",
    "SHADED",
    "SHADED_APART",
    "SHADED_CONNECTED",
    "SOME_SHADED",
    "UNSHADED",
    "UNSHADED_CONNECTED",
]

SHADED: View[BoolLayer, set[Cell]] = View(
    "shaded", lambda m, puzzle: m.bools("shaded"), lambda puzzle, answer: answer.marked("shaded")
)
UNSHADED: View[BoolLayer, set[Cell]] = View(
    "unshaded",
    lambda m, puzzle: ~m.view(SHADED),
    lambda puzzle, answer: puzzle.board.index.keys() - answer.view(SHADED),
)

SOME_SHADED = Rule(
    "some-shaded",
    "At least one cell is shaded.",
    "1つ以上のマスを塗ります。",
    constrain=lambda m, puzzle: m.any_of(m.view(SHADED)),
    check=lambda puzzle, answer: () if answer.view(SHADED) else [Violation("No cell is shaded.")],
)
SHADED_APART = Rule(
    "shaded-apart",
    "No two shaded cells share a side.",
    "黒マスどうしは辺で接しません。",
    constrain=lambda m, puzzle: not_adjacent(m.view(SHADED)),
    check=lambda puzzle, answer: adjacent_pairs(puzzle.board, answer.view(SHADED), "shaded"),
)


def _connected(cells: View[BoolLayer, set[Cell]], colour_ja: str) -> Rule:
    return Rule(
        f"{cells.name}-connected",
        f"The {cells.name} cells form one connected group.",
        f"{colour_ja}マスは全体でひとつながりになります。",
        constrain=lambda m, puzzle: connected(m.view(cells)),
        check=lambda puzzle, answer: split_up(puzzle.board, answer.view(cells), cells.name),
    )


def _no_2x2(cells: View[BoolLayer, set[Cell]], colour_ja: str) -> Rule:
    return Rule(
        f"no-{cells.name}-2x2",
        f"No 2x2 square is wholly {cells.name}.",
        f"2×2がすべて{colour_ja}マスになってはいけません。",
        constrain=lambda m, puzzle: no_block(m.view(cells)),
        check=lambda puzzle, answer: full_blocks(puzzle.board, answer.view(cells), cells.name),
    )


SHADED_CONNECTED, UNSHADED_CONNECTED = _connected(SHADED, "黒"), _connected(UNSHADED, "白")
NO_SHADED_2X2, NO_UNSHADED_2X2 = _no_2x2(SHADED, "黒"), _no_2x2(UNSHADED, "白")
