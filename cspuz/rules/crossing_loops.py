"""Rules about loops through cells that may cross."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from cspuz.checking.course import in_line
from cspuz.checking.lines import open_ends
from cspuz.genre import Answer, Rule, View, Violation
from cspuz.rules.course import COURSE
from cspuz.rules.loops import CROSSABLE, LOOP
from cspuz.vocabulary.lines.rectangles import rectangle_loops
from urlcodecs import Puzzle

SEVERAL_LOOPS: View[None, None] = View("several-loops")
"""Offering it says that the lines may make more than one loop."""


def _other_shapes(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    yield from open_ends(answer.view(LOOP))
    for cells in answer.view(COURSE).circuits():
        if sum(not in_line(cells[i - 2], cell) for i, cell in enumerate(cells)) != 4:
            yield Violation("A loop is not a rectangle.", sorted(set(cells)))


RECTANGLES = Rule(
    "rectangle-loops",
    "Draw rectangular loops through cell centres. They may cross, but share no link or turning cell.",
    "マスの中心を通る長方形の輪をいくつか描きます。輪どうしは交差できますが、線や曲がり角は共有しません。",
    check=_other_shapes,
    offers=[SEVERAL_LOOPS],
)


def _no_rectangles(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    if not answer.view(LOOP):
        yield Violation("There is no loop.")
    yield from _other_shapes(puzzle, answer)


SOME_RECTANGLES = replace(
    RECTANGLES,
    constrain=lambda m, puzzle: m.any_of(m.view(LOOP).visited),
    check=_no_rectangles,
    essential=True,
    offers=[LOOP, COURSE, SEVERAL_LOOPS],
)
"""What an answer is in a genre of rectangles, which lists `RECTANGLE_LINES` in its views."""
RECTANGLE_LINES = replace(
    LOOP, build=lambda m, puzzle: rectangle_loops(puzzle.grid, m.bools("line"), m.view(CROSSABLE))
)
