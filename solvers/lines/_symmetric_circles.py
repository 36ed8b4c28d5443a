"""Circles that end up symmetric in each room. A board without walls is one room.

A room need not be symmetric, so the cell opposite one of its own may lie in another room.
"""

from collections.abc import Iterator

from cspuz.clauses import FALSE
from cspuz.genre import Answer, Model, Rule, Shortcut, Violation, puzzle_fact
from cspuz.genre.facts import rooms
from solvers.lines._moving import RESTING
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell


@puzzle_fact
def opposites(puzzle: Puzzle) -> dict[Cell, Cell]:
    """For each cell, the one that a half turn of the rectangle round its room takes it to."""
    found = {}
    for room in rooms(puzzle):
        rows, columns = (min(values) + max(values) for values in zip(*room))
        found.update({(y, x): (rows - y, columns - x) for y, x in room})
    return found


def rest_symmetrically(m: Model, puzzle: Puzzle) -> None:
    resting = m.view(RESTING).literals
    for cell, opposite in opposites(puzzle).items():
        m.formula.clauses += ((-resting[cell], resting[opposite]), (resting[cell], -resting[opposite]))


def unmatched_circles(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    resting = answer.view(RESTING)
    for room in rooms(puzzle):
        if odd := [cell for cell in room if (cell in resting) != (opposites(puzzle)[cell] in resting)]:
            yield Violation("The circles are not symmetric.", odd)


def pair_off(m: Model, puzzle: Puzzle) -> None:
    """All circles but those in the centres of rooms come in pairs. Solvers are slow to see this."""
    opposite, odd = opposites(puzzle), FALSE
    if all(opposite[other] == cell for cell, other in opposite.items()):
        for centre in [cell for cell, other in opposite.items() if cell == other]:
            odd = m.formula.differ(odd, m.view(RESTING).literals[centre])
        m.formula.clauses.append((odd if len(puzzle["number"]) % 2 else -odd,))


SYMMETRY = Rule(
    "symmetric-circles",
    "In the end, each room's circles look the same when the room is given a half turn about its centre.",
    "動かしたあとの丸の配置は、部屋ごとに、その部屋の中心について点対称になります。",
    constrain=rest_symmetrically,
    check=unmatched_circles,
)
PAIRED_OFF = Shortcut(pair_off, assumes=[SYMMETRY])
