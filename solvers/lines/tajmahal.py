"""Taj Mahal. A square that would hold or touch another circle is no part of the answer's positions."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations, pairwise, product
from math import dist

from cspuz.checking.groups import groups
from cspuz.checking.lines import cells_round
from cspuz.expr import BoolExprLike
from cspuz.genre import (
    Answer,
    Departure,
    Genre,
    Model,
    Place,
    Recipe,
    Rule,
    View,
    Violation,
    domains,
    hideable,
    looks,
    puzzle_fact,
    stock,
)
from cspuz.rules.counting import counting
from cspuz.vocabulary.connectivity import Network
from cspuz.vocabulary.layers import Bools
from solvers.lines._tajmahal_drafts import RANDOM_SQUARES
from solvers.lines._tajmahal_squares import Square, are_near, clash, drawn_squares, squares, touching
from solvers.loops._segment_loops import SEGMENTS, Segments
from urlcodecs import Puzzle
from urlcodecs.formats.tajmahal import FORMAT, Point, Side
from urlcodecs.geometry import Vertex


@puzzle_fact
def possible_sides(puzzle: Puzzle) -> list[Side]:
    return sorted({side for own in squares(puzzle).values() for square in own for side in square.sides})


@puzzle_fact
def within_reach(puzzle: Puzzle) -> dict[Point, set[Point]]:
    """For each circle, those whose squares may share a corner with its own. Over eight do if they overlap."""
    return touching(square for own in squares(puzzle).values() for square in own)


class Sides(Segments):
    def positions(self, puzzle: Puzzle) -> Sequence[Side]:
        return possible_sides(puzzle)


def _choose_squares(m: Model, puzzle: Puzzle) -> dict[Point, list[tuple[Square, int]]]:
    formula, line, chosen, along = m.formula, m.bools("line").literals, {}, defaultdict(list)
    for centre, own in squares(puzzle).items():
        literals = [formula.all_of(line[side] for side in square.sides) for square in own]
        formula.exactly(literals, 1)
        chosen[centre] = list(zip(own, literals))
        for square, literal in chosen[centre]:
            for side in square.sides:
                along[side].append(literal)
    formula.clauses += [(-line[side], *literals) for side, literals in along.items()]
    return chosen


SQUARES: View[dict[Point, list[tuple[Square, int]]], list[Square]] = View(
    "squares", _choose_squares, drawn_squares
)


def square_faults(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    drawn = Counter(square.centre for square in answer.view(SQUARES))
    for centre in puzzle["number"]:
        if drawn[centre] != 1:
            yield Violation(
                "A circle does not have just one square.", Place.POINT.cells(puzzle.board, centre)
            )
    for side in sorted(answer.marked("line").difference(*[square.sides for square in answer.view(SQUARES)])):
        yield Violation("A line is no side of a square.", cells_round(puzzle.grid, side))


def _are_parted(one: Square, other: Square) -> bool:
    """Whether the line along some side parts them, on which they share a corner at the most."""
    for square, rest in ((one, other), (other, one)):
        for (ay, ax), (by, bx) in pairwise(square.corners + square.corners[:1]):
            dy, dx = by - ay, bx - ax
            heights = {(y, x): (x - ax) * dy - (y - ay) * dx for y, x in rest.corners}
            if min(heights.values()) >= 0:
                on_line = [(y - ay) * dy + (x - ax) * dx for (y, x), height in heights.items() if not height]
                return not on_line or max(on_line) <= 0 or min(on_line) >= dy**2 + dx**2
    return False


def keep_apart(m: Model, puzzle: Puzzle) -> None:
    chosen = m.view(SQUARES)
    radius = {
        at: max([dist(at, Place.VERTEX.spot(one.corners[0])) for one, _ in own], default=0)
        for at, own in chosen.items()
    }
    for a, b in combinations(chosen, 2):
        if dist(a, b) < radius[a] + radius[b] + 1:
            pairs = product(chosen[a], chosen[b])
            m.formula.clauses += [(-p, -q) for (one, p), (other, q) in pairs if not _are_parted(one, other)]


def clashes(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for one, other in combinations(answer.view(SQUARES), 2):
        if are_near(one, other) and clash(one, other):
            cells = cells_round(puzzle.grid, one.corners + other.corners)
            yield Violation("Two squares meet other than corner to corner.", cells)


def _touches(m: Model, puzzle: Puzzle) -> dict[tuple[Point, Point], int]:
    at_corner: defaultdict[Vertex, defaultdict[Point, list[int]]] = defaultdict(lambda: defaultdict(list))
    for centre, own in m.view(SQUARES).items():
        for square, literal in own:
            for corner in square.corners:
                at_corner[corner][centre].append(literal)
    shared = defaultdict(list)
    for by_centre in at_corner.values():
        there = {centre: m.formula.any_of(literals) for centre, literals in by_centre.items()}
        for a, b in combinations(there, 2):
            shared[a, b].append(m.formula.all_of((there[a], there[b])))
    return {pair: m.formula.any_of(literals) for pair, literals in shared.items()}


TOUCHES: View[dict[tuple[Point, Point], int], dict[Point, set[Point]]] = View(
    "touches", _touches, lambda puzzle, answer: touching(answer.view(SQUARES))
)
"""Whether the squares of two circles share a corner. A check gets those that each square shares one with."""


def hang_together(m: Model, puzzle: Puzzle) -> None:
    network = Network(m, list(puzzle["number"]))
    for (a, b), touch in zip(m.view(TOUCHES), Bools(list(m.view(TOUCHES).values()))):
        network.link(a, b, touch)
    network.connected()


def separate_parts(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    if len(parts := groups(answer.view(TOUCHES), answer.view(TOUCHES))) > 1:
        cells = {cell for centre in min(parts, key=len) for cell in Place.POINT.cells(puzzle.board, centre)}
        yield Violation("The squares are not connected.", sorted(cells))


def touch_times(m: Model, puzzle: Puzzle, centre: Point, count: int, when: BoolExprLike) -> None:
    m.formula.exactly(
        [touch for pair, touch in m.view(TOUCHES).items() if centre in pair], count, m.unless(when)
    )


ONE_SQUARE = Rule(
    "one-square-each",
    "Draw a square round each circle, upright or tilted, with the circle at its centre and its corners on "
    "dots. No other circle lies in it or on it.",
    "それぞれの丸を中心とし、格子点を頂点とする正方形を1つずつ描きます。傾いていてもかまいません。"
    "正方形の中や周上に、ほかの丸があってはいけません。",
    constrain=lambda m, puzzle: m.view(SQUARES),
    check=square_faults,
    essential=True,
)
APART = Rule(
    "corner-to-corner",
    "Squares never overlap, and touch only corner to corner.",
    "正方形どうしは重ならず、頂点と頂点でしか接しません。",
    constrain=keep_apart,
    check=clashes,
)
CONNECTED = Rule(
    "squares-connected",
    "All squares hang together by their shared corners.",
    "すべての正方形は、頂点を共有してひとつながりになります。",
    constrain=hang_together,
    check=separate_parts,
)
COUNTS = counting(
    "squares-touched",
    "A number counts the squares that share a corner with its own.",
    "数字は、その正方形と頂点を共有する正方形の数です。",
    require=touch_times,
    measure=lambda puzzle, answer, centre: len(answer.view(TOUCHES).get(centre, ())),
    most=lambda puzzle, centre: len(within_reach(puzzle).get(centre, ())),
    fault="A number is not the count of squares that touch its own.",
    cells=lambda puzzle, answer, centre: Place.POINT.cells(puzzle.board, centre),
)


GENRE = Genre(
    FORMAT,
    name="Taj Mahal",
    name_ja="タージ・マハル",
    rules=[ONE_SQUARE, APART, CONNECTED, COUNTS],
    example="https://puzz.link/p?tajmahal/5/5/t2ze0c0s0d",
    clues=[
        replace(
            stock.number_clues(
                1,
                8,
                hideable,
                place=Place.POINT,
                look=looks.circled_number,
                legal=domains.numbers(1, 8, unknown=True),
            ),
            where=lambda puzzle: [(y, x) for y, x in Place.POINT.positions(puzzle) if y % 2 == x % 2],
            penpa_looks=[
                looks.circled_number,
                lambda count: looks.circled_number(count)._replace(shape="circle", colour="black"),
            ],
        )
    ],
    answer=[replace(SEGMENTS, place=Sides())],
    recipe=Recipe(0.2, drafting=RANDOM_SQUARES),
    departures=[
        Departure(
            "puzz.link trusts its editor to keep one whole square a circle, and only counts the sides.",
            we_reject=[ONE_SQUARE.name, APART.name, COUNTS.name],
            where=lambda puzzle, answer: (
                len(answer.marked("line")) != 4 * len(drawn_squares(puzzle, answer))
                or len(drawn_squares(puzzle, answer)) > len(puzzle["number"])
            ),
        )
    ],
)
