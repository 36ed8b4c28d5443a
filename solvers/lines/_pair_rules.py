"""What Numberlink and Arukone share: paths that join clues in pairs."""

from collections.abc import Iterator

from cspuz.checking.paths import follow, stray_lines
from cspuz.genre import Answer, Model, Rule, Shortcut, View, Violation
from solvers.lines._drawn_lines import LINES, some_path
from solvers.lines._pairings import join_pairs
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell


def _paths(puzzle: Puzzle, answer: Answer) -> list[list[Cell]]:
    clues, line = puzzle["number"], answer.view(LINES)
    return [follow(line, cell, line[cell][0], clues) for cell in clues if cell in line]


PATHS: View[None, list[list[Cell]]] = View("paths", read=_paths)
"""The cells of the path from each number that has one."""


def draw_paths(m: Model, puzzle: Puzzle) -> None:
    labels = puzzle["number"] if m.holds(EQUAL_ENDS) else dict.fromkeys(puzzle["number"], 1)
    join_pairs(m.bools("line"), labels, fill=m.holds(EVERY_CELL))


def path_faults(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    clues, line = puzzle["number"], answer.view(LINES)
    for cell, others in line.items():
        if len(others) > (1 if cell in clues else 2):
            yield Violation("A path branches, or runs through a number.", [cell])
    if lonely := [cell for cell in clues if cell not in line]:
        yield Violation("A number has no path.", lonely)
    for path in answer.view(PATHS):
        if path[-1] not in clues:
            yield Violation("A path does not end at a number.", path)
    yield from stray_lines(line, answer.view(PATHS), "A line is joined to no number.")


def unequal_ends(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    clues = puzzle["number"]
    for path in answer.view(PATHS):
        if path[-1] in clues and path[0] < path[-1] and clues[path[0]] != clues[path[-1]]:
            yield Violation("A path joins two different numbers.", path)


def unused_cells(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    if unused := puzzle.board.index.keys() - answer.view(LINES):
        yield Violation("A cell is not used.", sorted(unused))


PAIRS = Rule(
    "paths",
    "Join all numbers in pairs with paths through the centres of cells. No cell is used twice, and no path "
    "runs through a number. Cells may stay unused.",
    "すべての数字を2つずつ、マスの中心を通る線でつなぎます。同じマスは2度通れず、数字のマスは通り抜けられません。"
    "線の通らないマスがあってもかまいません。",
    check=path_faults,
    essential=True,
)
EQUAL_ENDS = Rule(
    "equal-ends",
    "A path joins equal numbers. ? pairs with ?.",
    "線は同じ数字どうしをつなぎます。?は?とつなぎます。",
    check=unequal_ends,
)
SOME_PATH = some_path(PAIRS)
EVERY_CELL = Rule("every-cell", "Every cell is used.", "線はすべてのマスを通ります。", check=unused_cells)

JOINED_PAIRS = Shortcut(draw_paths, replaces=[PAIRS], includes=[EQUAL_ENDS, EVERY_CELL])
