"""Numberlink's named techniques. Its best-known tricks assume that the answer is unique, and are left out."""

from collections.abc import Iterator

from cspuz.genre import Deduction, Technique
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.geometry import Cell, Edge
from urlcodecs.puzzle import Layer, Marks

ONLY_WAY_OUT = Technique(
    "only way out",
    "唯一の出口",
    ("paths",),
    "the path cannot stop short at {cell}, and has one way left.",
    "線は{cell}で途切れてはならず、進める先は1つだけです。",
)
USED_CELL = Technique(
    "used cell",
    "使用済みのマス",
    ("paths",),
    "{cell} has all the lines that it can take.",
    "{cell}には、これ以上線をつなげません。",
)
DEAD_END = Technique(
    "dead end",
    "行き止まり",
    ("paths",),
    "a path that entered {cell} could not leave it.",
    "{cell}に入った線は出られません。",
)
DIFFERENT_NUMBERS = Technique(
    "different numbers",
    "違う数字",
    ("equal-ends", "paths"),
    "a line there would join the paths of two different numbers.",
    "そこに線を引くと、違う数字の線がつながります。",
)


def _traced(puzzle: Puzzle, line: Layer, start: Cell) -> tuple[Cell, dict[Edge, bool]]:
    """Where the path from a number has got to, and its lines."""
    path: dict[Edge, bool] = {}
    while edge := next((e for e in puzzle.board.edges_of[start] if line.get(e) and e not in path), None):
        path[edge] = True
        start = edge[edge[0] == start]
    return start, path


def techniques(puzzle: Puzzle, marks: Marks) -> Iterator[Deduction]:
    line, numbers, board = marks.get("line", {}), puzzle["number"], puzzle.board
    for cell, edges in board.edges_of.items():
        if not (undecided := [edge for edge in edges if edge not in line]):
            continue
        drawn = {edge: True for edge in edges if line.get(edge)}
        clues = [("number", cell)] if cell in numbers else []
        if len(drawn) + len(clues) == 2:
            yield USED_CELL.about(board, cell).gives(
                {"line": dict.fromkeys(undecided, False)}, clues, {"line": drawn}
            )
        elif len(undecided) == 1:
            goes_on, around = bool(drawn or clues), {edge: line[edge] for edge in edges if edge in line}
            technique = (ONLY_WAY_OUT if goes_on else DEAD_END).about(board, cell)
            yield technique.gives({"line": {undecided[0]: goes_on}}, clues, {"line": around})
    ends = {}
    for cell, number in numbers.items():
        if number != UNKNOWN:
            end, path = _traced(puzzle, line, cell)
            ends[end] = cell, path
    for end, (cell, path) in ends.items():
        for edge in board.edges_of[end]:
            if edge[0] == end and edge not in line and edge[1] in ends:
                other, its_path = ends[edge[1]]
                if numbers[cell] != numbers[other]:
                    clues = [("number", cell), ("number", other)]
                    yield DIFFERENT_NUMBERS.gives({"line": {edge: False}}, clues, {"line": path | its_path})
