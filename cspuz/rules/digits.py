"""Rules about the numbers that a player writes in cells."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence

from cspuz.checking.numbers import repeats
from cspuz.errors import InternalError
from cspuz.genre import Answer, Model, Rule, View, Violation
from cspuz.genre.rule import Check
from cspuz.vocabulary.layers import ValueLayer
from cspuz.vocabulary.numbers.filling import NumberRule, fill_in
from cspuz.vocabulary.numbers.number_rules import Different
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell
from urlcodecs.puzzle import Layer

__all__ = ["DIGITS", "LATIN_SQUARE", "PENCIL", "Pencil", "digit_rule", "digits_up_to", "no_repeats"]


class Pencil:
    """The rules that strike out pencil marks together, before the digits get variables."""

    def __init__(self, m: Model, puzzle: Puzzle) -> None:
        (layer,) = [layer for layer in m.genre.answer if layer.name == "number"]
        self.givens, top = layer.fixed(puzzle), max(layer.choices(puzzle), default=0)
        self.highest = {cell: top for cell in puzzle.board.cells if self.givens.get(cell) != layer.blank}
        """The cells that hold a number, and how large it may be."""
        self._rules: list[NumberRule] | None = []
        self.model = m

    def among(self, cells: Iterable[Cell]) -> list[Cell]:
        """Those of the cells that hold a number."""
        return list(filter(self.highest.__contains__, cells))

    def add(self, rules: Iterable[NumberRule]) -> None:
        if self._rules is None:
            raise InternalError("the digits have their variables already: add from a rule's `prepare`")
        self._rules += rules

    def fill_in(self) -> ValueLayer:
        rules, self._rules = self._rules or [], None
        return fill_in(self.model, self.highest, self.givens, rules)


PENCIL: View[Pencil, None] = View("pencil marks", Pencil, gathers=True)
DIGITS: View[ValueLayer, Layer] = View(
    "digits",
    lambda m, puzzle: m.view(PENCIL).fill_in(),
    lambda puzzle, answer: answer["number"],
    gathers=True,
)
"""A number from 1 up in each cell, and 0 where there is none."""


def digit_rule(
    name: str,
    text: str,
    text_ja: str,
    *,
    narrow: Callable[[Pencil, Puzzle], Iterable[NumberRule]],
    check: Check,
    essential: bool = False,
) -> Rule:
    """A rule whose constraint is some `NumberRule`s."""
    return Rule(
        name,
        text,
        text_ja,
        prepare=lambda m, puzzle: m.view(PENCIL).add(narrow(m.view(PENCIL), puzzle)),
        constrain=lambda m, puzzle: m.view(DIGITS),
        check=check,
        essential=essential,
        offers=[DIGITS],
    )


def digits_up_to(highest: Callable[[Puzzle], int], text: str, text_ja: str, *, fault: str) -> Rule:
    """For genres that can have a given above the numbers of their answer layer."""

    def check(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
        top = highest(puzzle)
        if too_large := [cell for cell, number in answer.view(DIGITS).items() if number > top]:
            yield Violation(fault, too_large)

    return digit_rule("digit-range", text, text_ja, narrow=lambda *_: (), check=check, essential=True)


def no_repeats(noun: str, noun_ja: str, houses: Callable[[Puzzle], Iterable[Sequence[Cell]]]) -> Rule:
    """No number occurs twice in any of these groups of cells, one of which is a `noun`."""
    return digit_rule(
        f"{noun}-differs",
        f"No number occurs twice in a {noun}.",
        f"どの{noun_ja}にも、同じ数字は2度入りません。",
        narrow=lambda pencil, puzzle: [Different(pencil.among(house)) for house in houses(puzzle)],
        check=lambda puzzle, answer: repeats(answer.view(DIGITS), houses(puzzle), noun),
    )


LATIN_SQUARE = (
    no_repeats("row", "行", lambda puzzle: puzzle.grid.rows),
    no_repeats("column", "列", lambda puzzle: puzzle.grid.columns),
)
