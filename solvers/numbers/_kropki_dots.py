"""White and black dots between numbers."""

from collections.abc import Callable, Iterator
from functools import lru_cache

from cspuz.genre import Answer, Rule, Violation, stock
from cspuz.rules.digits import DIGITS, Pencil, digit_rule
from cspuz.vocabulary.numbers.filling import NumberRule
from cspuz.vocabulary.numbers.number_rules import Related, Relation
from urlcodecs import Puzzle

ALLOWED: dict[str | None, Callable[[int, int], bool]] = {
    "white": lambda a, b: abs(a - b) == 1,
    "black": lambda a, b: a == 2 * b or b == 2 * a,
    None: lambda a, b: abs(a - b) != 1 and a != 2 * b and b != 2 * a,
}
"""Which neighbours each dot allows, and which the lack of one does if all dots are given."""
relation_up_to = lru_cache(maxsize=32)(Relation)


def _dots(colour: str, texts: tuple[str, str], partner: Callable[[int], int], fault: str) -> Rule:
    def narrow(pencil: Pencil, puzzle: Puzzle) -> list[NumberRule]:
        edges = [edge for edge, dot in puzzle["dot"].items() if dot == colour]
        related = Related(edges, relation_up_to(stock.longer_side(puzzle), ALLOWED[colour]))
        if all(map(pencil.highest.__contains__, related.cells)):
            return [related]
        pencil.model.ensure(False)  # A dot beside a black cell cannot be met.
        return []

    def check(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
        numbers = answer.view(DIGITS)
        for edge, dot in puzzle["dot"].items():
            if dot == colour:
                low, high = sorted((numbers[edge[0]], numbers[edge[1]]))
                if not low or high != partner(low):
                    yield Violation(fault, edge)

    return digit_rule(f"{colour}-dots", *texts, narrow=narrow, check=check)


WHITE_DOTS = _dots(
    "white",
    ("A white dot joins consecutive numbers.", "白丸をはさむ数字は、差が1です。"),
    lambda low: low + 1,
    "The numbers at a white dot do not differ by 1.",
)
BLACK_DOTS = _dots(
    "black",
    ("A black dot joins a number to its double.", "黒丸をはさむ数字は、一方が他方の2倍です。"),
    lambda low: low * 2,
    "Neither number at a black dot is twice the other.",
)
