"""One path from S to G, which are the layer "symbol"."""

from __future__ import annotations

from collections.abc import Iterator

from cspuz.checking.lines import Joined, joined_cells
from cspuz.checking.paths import follow, stray_lines
from cspuz.clauses import TRUE, add_single_loop, require_balance
from cspuz.drawing.figures import Figure, Stamp
from cspuz.drawing.palette import PAPER
from cspuz.genre import Answer, ClueLayer, Glyph, Model, Place, Rule, View, Violation, looks
from cspuz.genre.facts import puzzle_fact
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.lines.flow import Flow
from urlcodecs import Puzzle
from urlcodecs.formats._start_and_goal import start_and_goal
from urlcodecs.geometry import Cell


@puzzle_fact
def ends(puzzle: Puzzle) -> list[Cell]:
    return start_and_goal(puzzle)


def _passed(m: Model, puzzle: Puzzle) -> BoolLayer:
    """The path is closed into one loop by way of one more vertex."""
    cells, index, (start, goal) = puzzle.board.cells, puzzle.board.index, ends(puzzle)
    passed = BoolLayer.new(m, puzzle.board, cells, {**m.known(PASSED.name), start: True, goal: True})
    links = [(index[a], index[b], link) for (a, b), link in m.bools("line").literals.items()]
    links += [(index[end], len(cells), TRUE) for end in (start, goal)]
    add_single_loop(m.formula, [*passed.at(cells).literals, TRUE], links)
    like, unlike = (
        passed.at([c for c in cells if (sum(c) - sum(start)) % 2 == odd]).literals for odd in (0, 1)
    )
    require_balance(m.formula, like, unlike + [TRUE] * (sum(start) % 2 == sum(goal) % 2))
    return passed


def _flow(m: Model, puzzle: Puzzle) -> Flow:
    flow, (start, goal), beside = Flow(m.bools("line")), ends(puzzle), puzzle.board.neighbors
    for step in [(start, other) for other in beside[start]] + [(other, goal) for other in beside[goal]]:
        flow.forbid_against(*step)
    return flow


def _walk(puzzle: Puzzle, answer: Answer) -> list[Cell]:
    line, start = answer.view(PASSED), ends(puzzle)[0]
    return follow(line, start, line[start][0], ends(puzzle)) if start in line else [start]


PASSED: View[BoolLayer, Joined] = View("passed", _passed, lambda _, answer: joined_cells(answer["line"]))
COURSE: View[Flow, list[Cell]] = View("start-to-goal", _flow, _walk)


def path_faults(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    line, walk = answer.view(PASSED), answer.view(COURSE)
    for cell, others in line.items():
        if len(others) > (1 if cell in puzzle["symbol"] else 2):
            yield Violation("The path branches, or runs through S or G.", [cell])
    if walk[-1] != ends(puzzle)[1]:
        yield Violation("The path does not lead from S to G.", walk)
    else:
        yield from stray_lines(line, [walk], "A line is no part of the path.")


PATH = Rule(
    "path",
    "Draw one path through cell centres from S to G that enters no cell twice.",
    "SからGまで、マスの中心を通る1本の線を引きます。同じマスは2度通れません。",
    constrain=lambda m, puzzle: m.view(PASSED),
    check=path_faults,
    admit=start_and_goal,
    essential=True,
)


def _paint_end(stamp: Stamp) -> None:
    """If a number shares its cell, that takes the top left corner and it the bottom right one."""
    if stamp.shared:
        stamp.write(0.42, 0.4, 0.27, 0.26)
    else:
        stamp.pen.disc(0.3, PAPER)
        stamp.write(0.66, 0.8)


_END = Figure("end", "", _paint_end)

END_CLUES = ClueLayer(
    "symbol",
    Place.CELL,
    lambda end: Glyph(shape=_END, text=(end[0].upper(),)),
    ("start", "goal"),
    penpa_looks=[looks.symbol],
)
