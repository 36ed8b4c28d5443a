"""A loop of straight segments, of any length and slope, between the vertices of the layer "point"."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from math import gcd

from cspuz.checking.lines import Joined, cells_round, joined, loop_faults
from cspuz.clauses import FALSE, add_single_loop
from cspuz.drawing.figures import Ruling, figure_named
from cspuz.genre import (
    Answer,
    AnswerLayer,
    Glyph,
    Model,
    Pairs,
    Place,
    Rule,
    View,
    Violation,
    puzzle_fact,
)
from cspuz.vocabulary.layers import BoolLayer
from solvers.loops._segment_geometry import Segment, inner_vertices
from urlcodecs import Puzzle
from urlcodecs.geometry import Board, Vertex
from urlcodecs.puzzle import position_name


@puzzle_fact
def points(puzzle: Puzzle) -> list[Vertex]:
    return sorted(puzzle["point"])


@puzzle_fact
def segments(puzzle: Puzzle) -> list[Segment]:
    return list(combinations(points(puzzle), 2))


class Segments(Pairs):
    of = Place.VERTEX

    def positions(self, puzzle: Puzzle) -> Sequence[Segment]:
        return segments(puzzle)

    def name(self, board: Board, position: Segment) -> str:
        """By the rows and columns of dots, as the text board lists it."""
        return position_name(position)

    def name_ja(self, board: Board, position: Segment) -> str:
        return position_name(position)


VISITS: View[BoolLayer, Joined] = View(
    "visits",
    lambda m, puzzle: BoolLayer.new(m, puzzle.board, points(puzzle), m.known("visits")),
    lambda puzzle, answer: joined(sorted(answer.marked("line"))),
)
"""The points that the loop visits. For a check, each comes with those that it is joined to."""


def draw_loop(m: Model, puzzle: Puzzle) -> None:
    line, visited = m.bools("line"), m.view(VISITS)
    index = {point: number for number, point in enumerate(points(puzzle))}
    links = [(index[a], index[b], literal) for (a, b), literal in line.literals.items() if literal != FALSE]
    add_single_loop(m.formula, m.literals(visited), links)
    m.any_of(visited)


def broken_loop(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for fault in loop_faults(answer.view(VISITS)):
        yield Violation(fault.rule, cells_round(puzzle.grid, fault.cells))


def missed_points(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    if missed := puzzle["point"].keys() - answer.view(VISITS):
        yield Violation("The loop misses a point.", cells_round(puzzle.grid, missed))


def join_only_in_sight(m: Model, puzzle: Puzzle) -> None:
    seen, hidden = set(), {}
    # Pairs come in reading order, so the first in each direction from a point is the nearest.
    for a, b in segments(puzzle):
        dy, dx = b[0] - a[0], b[1] - a[1]
        ray = a, dy // gcd(dy, dx), dx // gcd(dy, dx)
        if ray in seen:
            hidden[a, b] = False
        seen.add(ray)
    m.know("line", hidden)


def points_run_over(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for segment in answer.marked("line"):
        if passed := puzzle["point"].keys() & inner_vertices(segment):
            yield Violation("A segment runs through a point.", cells_round(puzzle.grid, passed))


LOOP = Rule(
    "single-loop",
    "The segments make one loop, which visits no point twice.",
    "線分をつないで1つの輪を作ります。同じ点を2度通ることはできません。",
    constrain=draw_loop,
    check=broken_loop,
    essential=True,
)
EVERY_POINT = Rule(
    "visit-points",
    "The loop visits every point.",
    "輪はすべての点を通ります。",
    prepare=lambda m, puzzle: m.know("visits", dict.fromkeys(points(puzzle), True)),
    check=missed_points,
)
IN_SIGHT = Rule(
    "no-point-between",
    "A segment has no other point between its ends.",
    "線分の途中にほかの点があってはいけません。",
    prepare=join_only_in_sight,
    check=points_run_over,
)

SEGMENT = replace(figure_named("bridge"), name="segment", ruling=Ruling.DOTS)
SEGMENTS = AnswerLayer("line", Segments(), lambda _: Glyph(shape=SEGMENT), ends=tuple)
