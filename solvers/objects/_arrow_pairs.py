"""Arrows that face each other in pairs."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby, pairwise

from cspuz.clauses import FALSE
from cspuz.genre import (
    Answer,
    AnswerLayer,
    ClueLayer,
    Model,
    Place,
    Rule,
    View,
    Violation,
    looks,
    puzzle_fact,
    removable,
)
from cspuz.rules.objects import objects
from cspuz.rules.shading import SHADED
from urlcodecs import Puzzle
from urlcodecs.geometry import DIRECTIONS, DOWN, RIGHT, Cell, Direction

ARROWS = objects("arrow", name=SHADED.name, empty="empty")


@puzzle_fact
def obstacles(puzzle: Puzzle) -> set[Cell]:
    """The black cells, with a number or without."""
    return {*puzzle["hole"], *puzzle.clues.get("number", ())}


def directed_lines(puzzle: Puzzle) -> Iterator[tuple[tuple[Cell, ...], Direction]]:
    """The runs of cells between obstacles."""
    for lines, way in ((puzzle.grid.rows, RIGHT), (puzzle.grid.columns, DOWN)):
        for line in lines:
            runs = groupby(line, obstacles(puzzle).__contains__)
            yield from ((tuple(run), way) for is_black, run in runs if not is_black)


def _face_in_pairs(m: Model, puzzle: Puzzle) -> dict[Cell, list[int]]:
    """Each gap of a line lies between a pair or not, which only an arrow along the line changes."""
    options, formula, entered = m.values("arrow").literal_for, m.formula, defaultdict(list)
    for line, way in directed_lines(puzzle):
        between = [FALSE, *formula.news(len(line) - 1), FALSE]
        for cell, before, after in zip(line, between, between[1:]):
            opens, closes, empty = (options(cell, value) for value in (way, way.opposite, "empty"))
            formula.clauses += (
                *((-opens, after), (-opens, -before), (-closes, before), (-closes, -after)),
                *((-before, closes, empty), (-after, opens, empty)),
                *((-before, closes, after), (-after, opens, before)),
            )
            entered[cell].append(before)
    return entered


def _read_partners(puzzle: Puzzle, answer: Answer) -> dict[Cell, Cell | None]:
    arrows, partners, solid = answer["arrow"], {}, answer.view(ARROWS) | obstacles(puzzle)
    for cell in answer.view(ARROWS):
        way = Direction(arrows[cell])
        seen = next(filter(solid.__contains__, puzzle.grid.ray(cell, way)), None)
        partners[cell] = seen if seen and arrows[seen] == way.opposite else None
    return partners


PARTNERS: View[dict[Cell, list[int]], dict[Cell, Cell | None]] = View(
    "partners", _face_in_pairs, _read_partners
)
"""In a model: for each cell, whether the gap to its left, and that above it, lies between a pair."""


def _lone_arrows(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for cell, partner in answer.view(PARTNERS).items():
        if partner is None:
            yield Violation("An arrow does not face a partner.", [cell])


def _keep_a_gap(m: Model, puzzle: Puzzle) -> None:
    points = m.values("arrow").literal_for
    for line, way in directed_lines(puzzle):
        m.formula.clauses += [(-points(a, way), -points(b, way.opposite)) for a, b in pairwise(line)]


PAIRED = Rule(
    "arrows-paired",
    "The arrows form pairs that point at each other, with no other arrow between them.",
    "矢印は2つずつ向かい合ってペアになります。ペアの間にほかの矢印は入りません。",
    constrain=lambda m, puzzle: m.view(PARTNERS),
    check=_lone_arrows,
)
PAIRED_IN_SIGHT = PAIRED.worded(
    "Draw arrows in some white cells, in pairs that point at each other with only empty cells between them.",
    "いくつかの白マスに矢印を入れます。矢印は2つずつ向かい合ってペアになり、間には矢印も黒マスも入りません。",
)
PARTNERS_APART = Rule(
    "partners-apart",
    "The two arrows of a pair do not share a side.",
    "ペアの矢印どうしは隣り合いません。",
    constrain=_keep_a_gap,
    check=lambda puzzle, answer: [
        (a, b) for a, b in answer.view(PARTNERS).items() if b in puzzle.grid.neighbors[a]
    ],
)
GIVEN_ARROWS = ClueLayer("arrow", Place.CELL, looks.symbol, DIRECTIONS, removable)
PLACED_ARROWS = AnswerLayer(
    "arrow",
    Place.CELL,
    looks.symbol,
    ("empty", *DIRECTIONS),
    "empty",
    lambda puzzle: {**dict.fromkeys(obstacles(puzzle), "empty"), **puzzle.clues.get("arrow", {})},
)
