"""Rules in which a number counts something."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from cspuz.expr import BoolExprLike
from cspuz.genre import Answer, Count, Model, Rule, Violation
from urlcodecs import Puzzle

__all__ = ["counting", "plain_number", "positive"]


def plain_number(clue: Any) -> int | None:
    return clue if type(clue) is int else None


def positive(clue: Any) -> int | None:
    """`number` for genres that read 0 as `?`."""
    return clue or None if type(clue) is int else None


def counting(
    name: str,
    text: str,
    text_ja: str,
    *,
    require: Callable[[Model, Puzzle, Any, int, BoolExprLike], object],
    measure: Callable[[Puzzle, Answer, Any], int | None],
    most: int | Callable[[Puzzle, Any], int] = lambda puzzle, _: len(puzzle.board.cells),
    layer: str = "number",
    number: Callable[[Any], int | None] = plain_number,
    fault: str | None = None,
    cells: Callable[[Puzzle, Answer, Any], Sequence[Any]] = lambda puzzle, answer, position: [position],
    assumes: Sequence[Rule] = (),
) -> Rule:
    """The rule that each number of a clue layer is a count, which `Count` describes.

    A wrong number is reported as the sentence `fault` with its `cells`.
    """

    def constrain(m: Model, puzzle: Puzzle) -> None:
        for position, clue in puzzle[layer].items():
            if (given := number(clue)) is not None:
                require(m, puzzle, position, given, True)

    def check(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
        for position, clue in puzzle[layer].items():
            if (given := number(clue)) is not None and measure(puzzle, answer, position) not in (given, None):
                yield Violation(fault or text, cells(puzzle, answer, position))

    count = Count(layer, number, require, measure, most if callable(most) else lambda *_: most)
    return Rule(name, text, text_ja, constrain=constrain, check=check, assumes=assumes, count=count)
