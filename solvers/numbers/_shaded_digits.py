"""Boards on which every cell holds a number or is shaded, and no line repeats a number."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from cspuz.clauses import FALSE, Guard, Sum, Term
from cspuz.genre import (
    AnswerLayer,
    ClueLayer,
    Model,
    Place,
    View,
    domains,
    looks,
    stock,
)
from cspuz.rules.equal_values import equals_once
from cspuz.rules.shading import SHADED
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.numbers.number_rules import takers
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell

SHADING: View[BoolLayer, set[Cell]] = View(
    SHADED.name,
    lambda m, puzzle: m.values("number").where("shaded"),
    lambda puzzle, answer: {cell for cell, value in answer["number"].items() if value == "shaded"},
)


def digits_or_shading(highest: Callable[[Puzzle], int]) -> AnswerLayer:
    return AnswerLayer(
        "number",
        Place.CELL,
        lambda value: looks.shaded(True) if value == "shaded" else looks.digit(value),
        lambda puzzle: ["shaded", *range(1, highest(puzzle) + 1)],
        0,
        lambda puzzle: puzzle["number"],
        values_ja={"shaded": "黒マス"},
    )


def given_up_to(highest: Callable[[Puzzle], int]) -> ClueLayer:
    return replace(stock.given_digits(highest), legal=lambda puzzle: domains.numbers(1, highest(puzzle)))


LINES_DIFFER = equals_once(
    "number",
    ["shaded", 0],
    "No number occurs twice in a row or column.",
    "どの行や列にも、同じ数字は2度入りません。",
    fault="A number occurs twice in a row or column.",
    houses=lambda puzzle: puzzle.grid.lines,
    name="lines-differ",
)


def set_sizes(highest: int, total: int) -> list[int]:
    """How many different numbers from 1 to `highest` can add up to the total."""
    return [n for n in range(highest + 1) if n * (n + 1) <= 2 * total <= n * (2 * highest - n + 1)]


def add_up(m: Model, members: Mapping[Cell, int], total: int, unless: Guard = ()) -> None:
    """The numbers of the cells whose literal is true add up to `total`. The cells are all of one line.

    Since a line repeats no number, this is a sum of one Boolean for each number.
    """
    formula, options = m.formula, m.values("number").options
    inside = {
        n: formula.new() if n <= total else FALSE for n in takers(list(members), options) if type(n) is int
    }
    for n, used in inside.items():
        holders = [(options[cell][n], member) for cell, member in members.items() if n in options[cell]]
        formula.clauses += [(-holds, -member, used, *unless) for holds, member in holders]
        formula.clauses += [(-holds, member, -used) for holds, member in holders]
        formula.clauses.append((-used, *[holds for holds, member in holders if member != FALSE]))
    Sum([Term((0, n), [used]) for n, used in inside.items() if used != FALSE], total, total, unless).encode(
        formula
    )
