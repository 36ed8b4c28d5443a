"""Mid-loop."""

from collections.abc import Iterator

from cspuz.checking.lines import arm_length
from cspuz.genre import (
    Answer,
    ClueLayer,
    Genre,
    Model,
    Place,
    Recipe,
    Rule,
    Violation,
    looks,
    puzzle_fact,
    removable,
    stock,
)
from cspuz.rules.loops import LOOP, LOOP_VISITS_ALL, SINGLE_LOOP
from solvers.loops._arms import arm, equally_long, require
from urlcodecs import Puzzle
from urlcodecs.formats.midloop import FORMAT
from urlcodecs.geometry import DOWN, RIGHT, Cell, Direction


@puzzle_fact
def dots(puzzle: Puzzle) -> list[tuple[Cell, Cell]]:
    """Each as the two cells that it lies between, or as its own cell twice."""
    return [(((y - 1) // 2, (x - 1) // 2), (y // 2, x // 2)) for y, x in puzzle["dot"]]


@puzzle_fact
def axes(puzzle: Puzzle) -> list[tuple[Cell, Cell, Direction]]:
    """Each dot, with each direction in which a segment could run through it."""
    return [(a, b, way) for a, b in dots(puzzle) for way in (DOWN, RIGHT) if b in (a, way.step(a))]


def pass_dots(m: Model, puzzle: Puzzle) -> None:
    m.know("loop", {cell: True for dot in dots(puzzle) for cell in dot})
    m.know("line", {(a, b): True for a, b in dots(puzzle) if a != b})


def missed_dots(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for a, b in dots(puzzle):
        if not (a in answer.view(LOOP) if a == b else answer["line"][a, b]):
            yield Violation("The loop misses a dot.", sorted({a, b}))


def centre_dots(m: Model, puzzle: Puzzle) -> None:
    for a, b, way in axes(puzzle):
        require(m, equally_long(arm(m, a, way), arm(m, b, way.opposite)))


def dots_off_centre(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    line = answer.view(LOOP)
    uneven = {
        (a, b) for a, b, way in axes(puzzle) if arm_length(line, a, way) != arm_length(line, b, way.opposite)
    }
    for dot in sorted(uneven):
        yield Violation("A dot is not in the middle of a straight segment.", sorted(set(dot)))


def dot_sites(puzzle: Puzzle) -> list[tuple[int, int]]:
    return [(y, x) for y, x in Place.POINT.positions(puzzle) if y % 2 or x % 2]


GENRE = Genre(
    FORMAT,
    name="Mid-loop",
    name_ja="ミッドループ",
    rules=[
        SINGLE_LOOP,
        Rule(
            "visit-dots",
            "The loop passes every dot.",
            "輪はすべての点を通ります。",
            prepare=pass_dots,
            check=missed_dots,
        ),
        Rule(
            "dots-midway",
            "The loop runs straight through a dot, and goes equally far on both sides before it turns.",
            "輪は点をまっすぐ通り、点から両側の曲がり角までの長さは同じです。",
            constrain=centre_dots,
            check=dots_off_centre,
        ),
        LOOP_VISITS_ALL.when("f"),
    ],
    example="https://puzz.link/p?midloop/5/5/hfq5fzifsf",
    clues=[ClueLayer("dot", Place.POINT, looks.dot, ("black",), removable, where=dot_sites)],
    answer=[stock.links()],
    recipe=Recipe(0.15),
)
