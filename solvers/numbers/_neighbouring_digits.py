"""Rules that keep equal numbers apart where every white cell holds one."""

from collections.abc import Iterable, Sequence

from cspuz.checking.numbers import equal_pairs
from cspuz.rules.digits import DIGITS, Pencil, digit_rule
from cspuz.rules.equal_values import touching_pairs
from cspuz.vocabulary.numbers.filling import NumberRule
from cspuz.vocabulary.numbers.number_rules import Different
from urlcodecs.geometry import Cell


def _all_differ(pencil: Pencil, houses: Iterable[Sequence[Cell]]) -> list[NumberRule]:
    return [Different(cells) for house in houses if len(cells := pencil.among(house)) > 1]


EQUALS_APART = digit_rule(
    "equals-apart",
    "Equal numbers do not share a side.",
    "同じ数字どうしは辺で接しません。",
    narrow=lambda pencil, puzzle: _all_differ(pencil, puzzle.grid.edges),
    check=lambda puzzle, answer: equal_pairs(answer.view(DIGITS), puzzle.grid.edges, 0),
)
EQUALS_NEVER_TOUCH = digit_rule(
    "equals-never-touch",
    "Equal numbers never touch, not even at a corner.",
    "同じ数字どうしは、縦・横・斜めに隣り合いません。",
    narrow=lambda pencil, puzzle: _all_differ(pencil, puzzle.grid.junctions or puzzle.grid.edges),
    check=lambda puzzle, answer: equal_pairs(answer.view(DIGITS), touching_pairs(puzzle), 0),
)
