"""White and black dots between numbers."""

from collections.abc import Callable, Iterator
from functools import lru_cache

from cspuz.genre import Answer, Rule, Violation, stock
from cspuz.rules.digits import DIGITS, Pencil, digit_rule
from cspuz.vocabulary.numbers.filling import NumberRule
from cspuz.vocabulary.numbers.number_rules import Related, Relation
from urlcodecs import Puzzle


def _dots(
    colour: str,
    texts: tuple[str, str],
    allowed: Callable[[int, int], bool],
    partner: Callable[[int], int],
    fault: str,
) -> Rule:
    @lru_cache(maxsize=8)
    def relation_up_to(size: int) -> Relation:
        return Relation(size, allowed)

    def narrow(pencil: Pencil, puzzle: Puzzle) -> Iterator[NumberRule]:
        relation = relation_up_to(stock.longer_side(puzzle))
        for edge, dot in puzzle["dot"].items():
            if dot == colour:
                if len(pencil.among(edge)) == 2:
                    yield Related(edge, relation)
                else:
                    pencil.model.ensure(False)  # A dot beside a black cell cannot be met.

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
    lambda a, b: abs(a - b) == 1,
    lambda low: low + 1,
    "The numbers at a white dot do not differ by 1.",
)
BLACK_DOTS = _dots(
    "black",
    ("A black dot joins a number to its double.", "黒丸をはさむ数字は、一方が他方の2倍です。"),
    lambda a, b: a == 2 * b or b == 2 * a,
    lambda low: low * 2,
    "Neither number at a black dot is twice the other.",
)
