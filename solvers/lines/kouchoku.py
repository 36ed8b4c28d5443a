"""Kouchoku. As on puzz.link, a letter's run has two ends, so a loop of one letter alone is no answer."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations, product
from math import gcd
from string import ascii_uppercase

from cspuz import fold_or
from cspuz.checking.lines import Joined, cells_round, joined, loop_faults
from cspuz.clauses import FALSE, add_single_loop
from cspuz.drawing.figures import Figure, Ruling, figure_named
from cspuz.genre import (
    MARKS,
    Answer,
    AnswerLayer,
    ClueLayer,
    Drafting,
    Genre,
    Glyph,
    Model,
    Pairs,
    Place,
    Recipe,
    Rule,
    Shortcut,
    View,
    Violation,
    domains,
    puzzle_fact,
)
from cspuz.vocabulary.layers import BoolLayer
from solvers.lines._kouchoku_crossings import forbid_askew_crossings
from solvers.lines._kouchoku_drafts import lettered_loop, with_point_changed
from solvers.lines._kouchoku_geometry import Segment, cross_askew, inner_vertices
from urlcodecs import Puzzle
from urlcodecs.formats.kouchoku import BLACK, FORMAT
from urlcodecs.geometry import Board, Vertex
from urlcodecs.puzzle import position_name


@puzzle_fact
def points(puzzle: Puzzle) -> list[Vertex]:
    return sorted(puzzle["point"])


@puzzle_fact
def segments(puzzle: Puzzle) -> list[Segment]:
    return list(combinations(points(puzzle), 2))


@puzzle_fact
def letter_groups(puzzle: Puzzle) -> list[list[Vertex]]:
    groups = defaultdict(list)
    for point in points(puzzle):
        groups[puzzle["point"][point]].append(point)
    return [group for letter, group in groups.items() if letter != BLACK]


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


def askew_crossings(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for one, other in combinations(answer.marked("line"), 2):
        if cross_askew(one, other):
            cells = cells_round(puzzle.grid, (*one, *other))
            yield Violation("Two segments cross, but not at a right angle.", cells)


def keep_letters_apart(m: Model, puzzle: Puzzle) -> None:
    for one, other in combinations(letter_groups(puzzle), 2):
        m.know("line", dict.fromkeys(product(one, other), False))


def joined_letters(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for segment in answer.marked("line"):
        if len({puzzle["point"][end] for end in segment} - {BLACK}) > 1:
            yield Violation("A segment joins two different letters.", cells_round(puzzle.grid, segment))


def enter_each_letter_once(m: Model, puzzle: Puzzle) -> None:
    line, visited = m.bools("line"), m.view(VISITS)
    for group in letter_groups(puzzle):
        ways_out = line.at(product(group, sorted(set(points(puzzle)).difference(group))))
        m.at_most(2, ways_out)
        m.at_least(2, ways_out, when=fold_or(visited.at(group)))


def broken_runs(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    line = answer.view(VISITS)
    for group in letter_groups(puzzle):
        met = [point for point in group if point in line]
        ways_out = sum(other not in group for point in met for other in line[point])
        if ways_out > 2:
            yield Violation("The points of a letter are not in one run.", cells_round(puzzle.grid, met))
        elif met and not ways_out and all(len(line[point]) > 1 for point in met):
            yield Violation("The loop never leaves a letter.", cells_round(puzzle.grid, met))


def count_black_points(m: Model, puzzle: Puzzle) -> None:
    """A black point follows each letter's run. A solver would need exponential time to miss one."""
    groups = letter_groups(puzzle)
    m.ensure(len(points(puzzle)) - sum(map(len, groups)) >= len(groups))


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
RIGHT_ANGLES = Rule(
    "right-angle-crossings",
    "Segments may cross, but only at right angles.",
    "線分どうしは、直角にだけ交差できます。",
    constrain=lambda m, puzzle: forbid_askew_crossings(m.bools("line")),
    check=askew_crossings,
)
LETTERS_TOGETHER = Rule(
    "letters-together",
    "The points of one letter come one after another: the loop enters them once and leaves them once.",
    "同じ文字の点は続けて通ります。輪はその文字に1度だけ入り、1度だけ出ます。",
    constrain=enter_each_letter_once,
    check=broken_runs,
    assumes=[LOOP],
)
LETTERS_APART = Rule(
    "letters-apart",
    "No segment joins different letters: at least one black point comes between them.",
    "違う文字どうしを直接つなぐことはできません。間に黒い点を1つ以上通ります。",
    prepare=keep_letters_apart,
    check=joined_letters,
)

ANY_POINT = domains.one_of(BLACK, *ascii_uppercase)
SEGMENT = replace(figure_named("bridge"), name="segment", ruling=Ruling.DOTS)
BLACK_POINT = Figure("black-point", ("●", "@"), lambda stamp: stamp.pen.disc(0.2, stamp.ink))


def point_look(point: str) -> Glyph:
    return Glyph(shape=BLACK_POINT) if point == BLACK else Glyph(shape="ring", text=(point,))


def points_to_try(puzzle: Puzzle, vertex: Vertex) -> list[str]:
    """One new letter does as well as another."""
    used = set(puzzle["point"].values())
    new = [letter for letter in ascii_uppercase if letter not in used]
    return [BLACK, *sorted(used - {BLACK}), *new[:1]]


GENRE = Genre(
    FORMAT,
    name="Kouchoku",
    name_ja="交差は直角に限る",
    rules=[
        MARKS.worded(
            "Draw straight segments of any length and slope between the points (letters and large dots).",
            "点（文字と黒い点）どうしを線分で結びます。線分の長さと向きは自由です。",
        ),
        LOOP,
        EVERY_POINT,
        IN_SIGHT,
        RIGHT_ANGLES,
        LETTERS_TOGETHER,
        LETTERS_APART,
    ],
    shortcuts=[Shortcut(count_black_points, assumes=[LOOP, EVERY_POINT, LETTERS_TOGETHER, LETTERS_APART])],
    example="https://puzz.link/p?kouchoku/5/5/1b90.6b2ba.3a0a",
    clues=[ClueLayer("point", Place.VERTEX, point_look, points_to_try, legal=ANY_POINT, name_ja="点")],
    answer=[AnswerLayer("line", Segments(), lambda _: Glyph(shape=SEGMENT))],
    recipe=Recipe(0.3, drafting=Drafting(lettered_loop, with_point_changed)),
)
