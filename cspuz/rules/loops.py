"""Rules about one loop through the centres of cells."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import replace

from cspuz.checking.lines import Joined, joined_cells, loop_faults, missed_cells
from cspuz.genre import MARKS, Rule, View
from cspuz.rules.course import COURSE, UNCROSSED
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.lines.loops import Loop, loop_through_cells
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell

__all__ = [
    "CROSSABLE",
    "LOOP",
    "LOOP_OR_NOTHING",
    "LOOP_VISITS_ALL",
    "SINGLE_LOOP",
    "VISITED",
    "loop_avoids",
    "loop_visits",
]

LOOP: View[Loop, Joined] = View(
    "loop",
    lambda m, puzzle: loop_through_cells(m.bools("line"), m.known("loop"), allow_empty=True),
    lambda puzzle, answer: joined_cells(answer["line"]),
    known_in=lambda loop: loop.visited,
)
"""What rules `know` of it is whether it visits a cell. A check gets the cells that each cell is joined to."""
VISITED: View[BoolLayer, Joined] = View(
    "visited", lambda m, puzzle: m.view(LOOP).visited, lambda puzzle, answer: answer.view(LOOP)
)
"""The cells on the loop."""
CROSSABLE: View[BoolLayer, None] = View(
    "crossable", lambda m, puzzle: BoolLayer.new(m, puzzle.board, puzzle.board.cells, m.known(LOOP.name))
)
"""A genre lists it to say that its other rules stay right if lines cross or make several loops.

It gives the cells through which a variant then draws those lines.
"""

SINGLE_LOOP = Rule(
    "single-loop",
    "Draw a single loop through cell centres that enters no cell twice.",
    "マスの中心を通る1つの輪を描きます。同じマスは2度通れません。",
    constrain=lambda m, puzzle: m.any_of(m.view(LOOP).visited),
    check=lambda puzzle, answer: loop_faults(answer.view(LOOP)),
    essential=True,
    offers=[LOOP, COURSE, UNCROSSED],
)
LOOP_OR_NOTHING = replace(
    SINGLE_LOOP,
    constrain=lambda m, puzzle: m.view(LOOP),
    check=lambda puzzle, answer: loop_faults(answer.view(LOOP), allow_empty=True),
)


def loop_avoids(layer: str, noun: str, noun_ja: str) -> Rule:
    """`MARKS` for a genre whose lines are given as absent beside the clues of this layer, each a `noun`."""
    return replace(
        MARKS.worded(f"The loop enters no {noun}.", f"輪は{noun_ja}を通れません。"),
        prepare=lambda m, puzzle: m.know("loop", dict.fromkeys(puzzle[layer], False)),
    )


def loop_visits(name: str, cells: Callable[[Puzzle], Iterable[Cell]], noun: str, noun_ja: str) -> Rule:
    """The loop passes each of these cells, one of which is a `noun`."""
    return Rule(
        name,
        f"The loop passes every {noun}.",
        f"輪はすべての{noun_ja}を通ります。",
        prepare=lambda m, puzzle: m.know("loop", dict.fromkeys(cells(puzzle), True)),
        check=lambda puzzle, answer: missed_cells(answer.view(LOOP), cells(puzzle), f"a {noun}"),
    )


LOOP_VISITS_ALL = loop_visits("loop-visits-all", lambda puzzle: puzzle.board.cells, "cell", "マス")
VISIT_WHITE_CELLS = loop_visits(
    "loop-visits-all", lambda puzzle: puzzle.board.index.keys() - puzzle["hole"], "white cell", "白マス"
)
