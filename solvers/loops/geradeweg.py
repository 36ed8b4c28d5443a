"""Geradeweg."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from cspuz.checking.lines import segment_lengths
from cspuz.expr import BoolExprLike
from cspuz.genre import (
    Answer,
    Genre,
    Model,
    Recipe,
    Rule,
    Shortcut,
    Trait,
    View,
    Violation,
    looks,
    removable,
    stock,
)
from cspuz.rules.counting import counting, positive
from cspuz.rules.loops import LOOP, LOOP_OR_NOTHING, LOOP_VISITS_ALL, loop_visits
from cspuz.rules.sketching import ink, new_sketch, sketching
from solvers.loops._arms import adding_up_to, arm, equally_long, pairs_of_arms, require
from solvers.loops._geradeweg_sketch import fit_segments, unfinished
from urlcodecs import Puzzle
from urlcodecs.formats.geradeweg import FORMAT
from urlcodecs.geometry import DOWN, RIGHT, Cell


def _lengths_at_circles(puzzle: Puzzle, answer: Answer) -> dict[Cell, set[int]]:
    return {cell: set(segment_lengths(answer.view(LOOP), cell)) for cell in puzzle["number"]}


SEGMENT_LENGTHS: View[None, dict[Cell, set[int]]] = View("segment-lengths", read=_lengths_at_circles)


def turn_evenly(m: Model, cells: Iterable[Cell]) -> None:
    for cell in cells:
        for one, other, unused in pairs_of_arms(m, cell):
            if one.way != other.way.opposite:
                require(m, equally_long(one, other), unused)


def uneven_turns(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for cell in puzzle["number"]:
        if len(answer.view(SEGMENT_LENGTHS)[cell]) > 1:
            yield Violation("The two segments that meet in a circle differ in length.", [cell])


def run_for(m: Model, puzzle: Puzzle, cell: Cell, length: int, when: BoolExprLike) -> None:
    for way in (DOWN, RIGHT):
        one, other = arm(m, cell, way), arm(m, cell, way.opposite)
        unused = -m.formula.any_of((one.reaches(1), other.reaches(1)))
        require(m, adding_up_to(length, one, other), (unused, *m.unless(when)))


def common_length(puzzle: Puzzle, answer: Answer, cell: Cell) -> int | None:
    lengths = answer.view(SEGMENT_LENGTHS).get(cell) or set(segment_lengths(answer.view(LOOP), cell))
    return -1 if len(lengths) > 1 else min(lengths, default=None)


def turn_evenly_without_number(m: Model, puzzle: Puzzle) -> None:
    turn_evenly(m, [cell for cell, clue in puzzle["number"].items() if not positive(clue)])


def sketch_segments(m: Model, puzzle: Puzzle) -> None:
    sketch, circles = new_sketch(m), defaultdict[int, int](int)
    for cell, clue in puzzle["number"].items():
        if length := positive(clue):
            circles[min(length, stock.longer_side(puzzle))] |= sketch.spots.cells([cell])
    if circles:
        sketch.steps.append(lambda: fit_segments(sketch, circles))
    ink(m, sketch)
    for length, own in circles.items():
        for cell in sketch.spots.each_cell(unfinished(sketch, own, length)):
            run_for(m, puzzle, cell, length, True)


VISIT_CIRCLES = loop_visits("visit-circles", lambda puzzle: puzzle["number"], "circle", "丸")
EVEN_TURNS = Rule(
    "equal-segments",
    "Where the loop turns in a circle, the two straight segments that meet there are equally long.",
    "輪が丸で曲がるとき、そこで出会う2本のまっすぐな線は同じ長さです。",
    constrain=lambda m, puzzle: turn_evenly(m, puzzle["number"]),
    check=uneven_turns,
)
LENGTHS = counting(
    "segment-lengths",
    "A number is the length, in links, of each straight segment that meets its circle.",
    "数字は、その丸を通る、またはその丸で曲がるまっすぐな線の長さです。",
    number=positive,
    require=run_for,
    measure=common_length,
    most=lambda puzzle, cell: stock.longer_side(puzzle) - 1,
    fault="A number is not the length of a segment that meets it.",
    traits=Trait.JOINT,
)

GENRE = Genre(
    FORMAT,
    name="Geradeweg",
    name_ja="グラーデヴェグ",
    rules=[
        LOOP_OR_NOTHING,
        VISIT_CIRCLES,
        EVEN_TURNS,
        LENGTHS,
        LOOP_VISITS_ALL.when("f"),
    ],
    shortcuts=[
        sketching(sketch_segments, instead_of=[LENGTHS], assumes=[VISIT_CIRCLES]),
        Shortcut(turn_evenly_without_number, replaces=[EVEN_TURNS], assumes=[LENGTHS]),
    ],
    example="https://puzz.link/p?geradeweg/5/5/m12j2i1k2g",
    clues=[
        stock.number_clues(
            1, lambda puzzle: stock.longer_side(puzzle) - 1, removable, look=looks.circled_number
        )
    ],
    answer=[stock.links()],
    recipe=Recipe(0.15),
)
