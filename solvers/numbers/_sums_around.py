"""Cells that give the sum of the numbers round them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from cspuz.expr import BoolExprLike
from cspuz.genre import (
    MARKS,
    AnswerLayer,
    ClueLayer,
    Glyph,
    Model,
    Place,
    Rule,
    domains,
    hideable,
    looks,
    stock,
)
from cspuz.rules.counting import counting
from cspuz.vocabulary.layers import ValueLayer
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell

LARGEST_SUM = 45
Around = Callable[[Puzzle], Mapping[Cell, Sequence[Cell]]]


def white_digits(numbers: Sequence[int]) -> AnswerLayer:
    return AnswerLayer("number", Place.CELL, looks.digit, numbers, 0, stock.on_clues(0, "number", "hole"))


def sum_clues(most: int, look: Callable[[Any], Glyph]) -> ClueLayer:
    return stock.number_clues(
        0, most, hideable, look=look, legal=domains.numbers(0, LARGEST_SUM, unknown=True)
    )


def sum_around(
    around: Around, highest: int, text: str, text_ja: str, numbers: Callable[[Model], ValueLayer]
) -> Rule:
    """`numbers` gives the answer as variables."""

    def require(m: Model, puzzle: Puzzle, cell: Cell, total: int, when: BoolExprLike) -> None:
        m.any_of(sum(map(numbers(m).__getitem__, around(puzzle)[cell])) == total, when=when)

    return counting(
        "sum-around",
        text,
        text_ja,
        require=require,
        measure=lambda puzzle, answer, cell: sum(map(answer["number"].__getitem__, around(puzzle)[cell])),
        most=lambda puzzle, cell: highest * len(around(puzzle)[cell]),
        fault="A clue is not the sum of the numbers round it.",
    )


def sum_beside(highest: int, numbers: Callable[[Model], ValueLayer]) -> Rule:
    return sum_around(
        lambda puzzle: puzzle.grid.neighbors,
        highest,
        "A clue in a black cell is the sum of the numbers written directly beside it.",
        "黒マスの数字は、その上下左右の白マスに入る数字の和です。",
        numbers,
    )


def with_sums(blank: Puzzle, numbers: Mapping[Cell, int], around: Mapping[Cell, Sequence[Cell]]) -> Puzzle:
    """A draft in which every cell without a number gives its sum."""
    sums = {
        cell: sum(numbers.get(other, 0) for other in around[cell]) for cell in around if cell not in numbers
    }
    return replace(blank, clues={"number": sums})


FILL_WHITE_CELLS = MARKS.worded(
    "Fill every empty white cell with a number from 1 to 9.",
    "すべての空いている白マスに、1から9の数字を入れます。",
)
