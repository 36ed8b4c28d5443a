"""Rules about a loop through cells on a board that also has shaded cells."""

from __future__ import annotations

from collections.abc import Iterator

from cspuz.checking.lines import encloses, is_closed
from cspuz.genre import Answer, Model, Rule, Violation
from cspuz.rules.loops import LOOP
from cspuz.rules.shading import SHADED
from urlcodecs import Puzzle

__all__ = ["SHADED_OUTSIDE"]


def _shade_outside(m: Model, puzzle: Puzzle) -> None:
    loop, shaded = m.view(LOOP), m.view(SHADED)
    for cell in puzzle.board.cells:
        m.any_of(~shaded[cell], ~loop.inside[cell], loop.visited[cell])


def _enclosed_shading(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    line, links = answer.view(LOOP), answer.marked("line")
    enclosed = [cell for cell in answer.view(SHADED) if cell not in line and encloses(links, cell)]
    if enclosed and is_closed(line):
        yield Violation("A shaded cell is inside the loop.", enclosed)


SHADED_OUTSIDE = Rule(
    "shaded-outside",
    "Every shaded cell lies outside the loop.",
    "黒マスはすべて輪の外側にあります。",
    constrain=_shade_outside,
    check=_enclosed_shading,
)
