"""Rules in which a number counts something."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from cspuz.expr import BoolExprLike
from cspuz.genre import Answer, Count, Model, Rule, Trait, View, Violation
from cspuz.rules.shading import SHADED
from cspuz.vocabulary.layers import BoolLayer
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell

__all__ = ["COUNTED", "counting", "counting_with", "nonzero", "plain_number", "positive"]

COUNTED: View[BoolLayer, set[Cell]] = View(
    "counted", lambda m, puzzle: m.view(SHADED), lambda puzzle, answer: answer.view(SHADED)
)
"""The cells that numbers count under `clue-counts`: the shaded ones, unless a genre lists its own."""


def plain_number(clue: Any) -> int | None:
    return clue if type(clue) is int else None


def positive(clue: Any) -> int | None:
    """`number` for genres that read 0 as `?`."""
    return clue or None if type(clue) is int else None


def nonzero(clue: Any) -> int | None:
    """`number` for genres in which 0 is a clue of another kind, even where numbers are reinterpreted."""
    return positive(clue)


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
    tally: Callable[[Model, Puzzle, Any], Any] | None = None,
    traits: Trait = Trait.NONE,
    frameless: bool = False,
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

    bound = most if callable(most) else lambda *_: most
    count = Count(layer, number, require, measure, bound, tally, traits)
    return Rule(
        name,
        text,
        text_ja,
        constrain=constrain,
        check=check,
        assumes=assumes,
        count=count,
        frameless=frameless,
    )


def counting_with(rule: Rule, traits: Trait) -> Rule:
    """The same counting rule, with these traits too."""
    return replace(rule, count=rule.count and rule.count._replace(traits=rule.count.traits | traits))


def counting_among(
    name: str,
    text: str,
    text_ja: str,
    *,
    marked: View[BoolLayer, Any],
    among: Callable[[Puzzle], Mapping[Any, Sequence[Cell]]],
    fault: str,
    layer: str = "number",
    number: Callable[[Any], int | None] = plain_number,
) -> Rule:
    """Each number counts the marked cells among those that the puzzle lists for its position."""
    return counting(
        name,
        text,
        text_ja,
        require=lambda m, puzzle, at, count, when: m.formula.exactly(
            m.view(marked).at(among(puzzle)[at]).literals, count, m.unless(when)
        ),
        measure=lambda puzzle, answer, at: sum(map(answer.view(marked).__contains__, among(puzzle)[at])),
        most=lambda puzzle, at: len(among(puzzle)[at]),
        layer=layer,
        number=number,
        fault=fault,
    )
