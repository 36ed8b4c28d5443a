"""Rules about the digits."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import product

from cspuz.errors import InputError
from cspuz.genre import Answer, Rule, Violation
from cspuz.rules.digits import DIGITS, Pencil, digit_rule, no_repeats
from cspuz.variants.values import number_set
from cspuz.variants.variant import Variant, added, adding, having
from cspuz.vocabulary.numbers.number_rules import Related, Relation
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell

# The steps that lead to a later cell, by the square of their length.
_STEPS = {1: ((0, 1), (1, 0)), 2: ((1, -1), (1, 1)), 5: ((1, -2), (1, 2), (2, -1), (2, 1))}
_SIDE, _KING, _KNIGHT = (1,), (1, 2), (5,)


def _never_paired(
    name: str,
    text: str,
    text_ja: str,
    distances: Sequence[int],
    clash: Callable[[int, int], bool],
    fault: str,
) -> Rule:
    """No two digits clash whose cells are the root of one of the `distances` apart."""

    def narrow(pencil: Pencil, puzzle: Puzzle) -> list[Related]:
        relation = Relation(max(pencil.highest.values(), default=0), lambda a, b: not clash(a, b))
        steps = [step for distance in distances for step in _STEPS[distance]]
        pairs = [((y, x), (y + dy, x + dx)) for (y, x), (dy, dx) in product(pencil.highest, steps)]
        numbered = [pair for pair in pairs if pair[1] in pencil.highest]
        return [Related(numbered, relation, thorough=distances == _SIDE)]

    def check(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
        digits = answer.view(DIGITS)
        near = [(dy, dx) for dy, dx in product(range(-2, 3), repeat=2) if dy * dy + dx * dx in distances]
        for ((y, x), digit), (dy, dx) in product(digits.items(), near):
            other = y + dy, x + dx
            if digit and other > (y, x) and digits.get(other) and clash(digit, digits[other]):
                yield Violation(fault, [(y, x), other])

    return digit_rule(name, text, text_ja, narrow=narrow, check=check)


def _no_adjacent_sum(totals: frozenset[int]) -> Rule:
    listed = list(map(str, sorted(totals)))
    return _never_paired(
        f"no-adjacent-sum={','.join(listed)}",
        f"Two numbers that share a side never add up to {' or '.join(listed)}.",
        f"縦横に隣り合う2つの数字の和は、{'、'.join(listed)}になりません。",
        _SIDE,
        lambda a, b: a + b in totals,
        "Two numbers that share a side have a forbidden sum.",
    )


def _diagonals(puzzle: Puzzle) -> list[list[Cell]]:
    height, width = puzzle.grid.size
    if height != width:
        raise InputError(f"the rule diagonal needs a square board, but this one is {width} by {height}")
    return [[(y, y) for y in range(height)], [(y, width - 1 - y) for y in range(height)]]


NON_CONSECUTIVE = _never_paired(
    "non-consecutive",
    "Two numbers that share a side never differ by 1.",
    "縦横に隣り合う2つの数字の差は、1になりません。",
    _SIDE,
    lambda a, b: abs(a - b) == 1,
    "Two numbers that share a side differ by 1.",
)
ANTI_KNIGHT = _never_paired(
    "anti-knight",
    "Equal numbers are never a knight's move apart.",
    "チェスのナイトの動きで移り合うマスに、同じ数字は入りません。",
    _KNIGHT,
    lambda a, b: a == b,
    "Two equal numbers are a knight's move apart.",
)
ANTI_KING = _never_paired(
    "anti-king",
    "Equal numbers never touch, not even at a corner.",
    "同じ数字は、縦・横・斜めに隣り合いません。",
    _KING,
    lambda a, b: a == b,
    "Two equal numbers touch.",
)
DIAGONAL = replace(no_repeats("main diagonal", "対角線", _diagonals), name="diagonal", admit=_diagonals)

VARIANTS = [
    *[adding(rule, DIGITS) for rule in (NON_CONSECUTIVE, ANTI_KNIGHT, ANTI_KING, DIAGONAL)],
    Variant(
        "no-adjacent-sum",
        "Two numbers that share a side never add up to a listed number.",
        "縦横に隣り合う2つの数字の和は、指定した数になりません。",
        fits=having(DIGITS),
        apply=lambda genre, totals: added(genre, _no_adjacent_sum(totals)),
        values=number_set("2", "4", "5,10"),
    ),
]
