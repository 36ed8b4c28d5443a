"""Circles with a colour, and a number that adds up the lengths of their two arms."""

from collections.abc import Sequence
from dataclasses import replace

from cspuz.checking.lines import arm_length
from cspuz.drawing.figures import figure_named
from cspuz.expr import BoolExprLike
from cspuz.genre import Answer, ClueLayer, Glyph, Model, Place, domains, removable, stock
from cspuz.rules.counting import counting
from cspuz.rules.loops import LOOP
from solvers.loops._arms import adding_up_to, pairs_of_arms, require
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.geometry import DIRECTIONS, Cell

Circle = tuple[str, int | str]

_DISC = replace(figure_named("circle"), name="numbered-circle", under_lines=False)


def two_arms(answer: Answer, cell: Cell) -> list[int]:
    """Their lengths, if just two lines leave the cell."""
    lengths = [length for way in DIRECTIONS if (length := arm_length(answer.view(LOOP), cell, way))]
    return lengths if len(lengths) == 2 else []


def _add_arms(m: Model, puzzle: Puzzle, cell: Cell, total: int, when: BoolExprLike) -> None:
    for one, other, unused in pairs_of_arms(m, cell):
        require(m, adding_up_to(total, one, other), (*unused, *m.unless(when)))


ARM_TOTALS = counting(
    "arm-totals",
    "A number is the sum of those two lengths, counted in links.",
    "数字は、その2つの長さの合計です。",
    layer="circle",
    number=lambda circle: None if circle[1] == UNKNOWN else circle[1],
    require=_add_arms,
    measure=lambda puzzle, answer, cell: sum(two_arms(answer, cell)) or None,
    most=lambda puzzle, cell: stock.cross_size(puzzle) - 1,
    fault="A number is not the total length of its circle's arms.",
)


def _look(circle: Circle) -> Glyph:
    colour, total = circle
    return Glyph(shape=_DISC, colour=colour, text=() if total == UNKNOWN else (str(total),))


def numbered_circles(colours: Sequence[str]) -> ClueLayer:
    def to_try(puzzle: Puzzle, cell: Cell) -> list[Circle]:
        totals: list[int | str] = [UNKNOWN, *range(2, stock.cross_size(puzzle))]
        return [(colour, total) for total in totals for colour in colours]

    legal = domains.tuples(domains.one_of(*colours), domains.numbers(1, unknown=True))
    return ClueLayer("circle", Place.CELL, _look, to_try, removable, legal=legal)
