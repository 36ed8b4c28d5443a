"""Dots that tell which colour most of the cells under them have."""

from __future__ import annotations

from collections.abc import Iterator

from cspuz.genre import Answer, ClueLayer, Model, Place, Rule, Violation, looks, puzzle_fact, removable
from cspuz.rules.shading import SHADED
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell
from urlcodecs.majority_dots import COLOURS


@puzzle_fact
def _dots(puzzle: Puzzle) -> list[tuple[str, list[Cell]]]:
    return [(colour, Place.POINT.cells(puzzle.board, point)) for point, colour in puzzle["dot"].items()]


def _weigh(m: Model, puzzle: Puzzle) -> None:
    shaded, formula = m.view(SHADED), m.formula
    for colour, cells in _dots(puzzle):
        dark = shaded.at(cells).literals
        for own, literals in (("black", dark), ("white", [-literal for literal in dark])):
            if colour == own:
                formula.at_least(literals, len(cells) // 2 + 1)
            elif colour == "grey":
                formula.at_most(literals, len(cells) // 2)


def _wrong_dots(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for colour, cells in _dots(puzzle):
        lead = 2 * len(answer.view(SHADED).intersection(cells)) - len(cells)
        if colour != ("black" if lead > 0 else "white" if lead else "grey"):
            yield Violation(f"A {colour} dot does not match the cells that it touches.", cells)


MAJORITY_DOTS = Rule(
    "majority-dots",
    "Of the cells that a dot touches, most are shaded if it is black, most are unshaded if it is white, and "
    "just half are shaded if it is grey.",
    "点が重なるマスのうち、黒い点では黒マスのほうが多く、白い点では白マスのほうが多く、灰色の点では同数です。",
    constrain=_weigh,
    check=_wrong_dots,
)
DOTS = ClueLayer("dot", Place.POINT, looks.dot, COLOURS, removable)
