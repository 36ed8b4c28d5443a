"""A loop that slides straight over ice, the layer "tint", and may cross itself there."""

from collections.abc import Iterator

from cspuz.checking.lines import goes_straight
from cspuz.genre import Answer, Rule, Violation
from cspuz.rules.course import COURSE
from cspuz.rules.loops import LOOP
from solvers.loops._walks import two_pass_loop_faults
from urlcodecs import Puzzle


def crossing_loop_faults(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    line = answer.view(LOOP)
    crossings = {cell for cell in puzzle["tint"] if len(line.get(cell, ())) == 4}
    return two_pass_loop_faults(answer.marked("line"), crossings, lambda cell, other: cell[0] == other[0])


def turns_on_ice(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    line = answer.view(LOOP)
    for cell in puzzle["tint"]:
        if len(line.get(cell, ())) == 2 and not goes_straight(line, cell):
            yield Violation("The loop turns on ice.", [cell])


LOOP_ON_ICE = Rule(
    "single-loop",
    "Draw a single loop through cell centres. It may cross itself on ice, and enters no other cell twice.",
    "マスの中心を通る1つの輪を描きます。氷の上では交差できますが、ほかのマスは2度通れません。",
    constrain=lambda m, puzzle: m.view(LOOP),
    check=crossing_loop_faults,
    essential=True,
    offers=[COURSE],
)
STRAIGHT_ON_ICE = Rule(
    "straight-on-ice",
    "The loop cannot turn on ice.",
    "氷の上では曲がれません。",
    constrain=lambda m, puzzle: m.view(LOOP),
    check=turns_on_ice,
    essential=True,
)
