"""The rules and layers that the genres of L shapes share."""

from collections.abc import Iterator

from cspuz.checking.regions import stray_walls
from cspuz.genre import (
    Answer,
    ClueLayer,
    Departure,
    Model,
    Place,
    Rule,
    View,
    Violation,
    looks,
    puzzle_fact,
    removable,
    stock,
)
from cspuz.rules.regions import REGIONS
from solvers.regions._sashigane_elbows import Pointers, elbows
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.geometry import DIRECTIONS, Cell, Direction


@puzzle_fact
def arrows(puzzle: Puzzle) -> dict[Cell, Direction]:
    return {cell: Direction(way) for cell, way in puzzle["symbol"].items() if way in DIRECTIONS}


@puzzle_fact
def circles(puzzle: Puzzle) -> list[Cell]:
    plain = [cell for cell, symbol in puzzle["symbol"].items() if symbol == "circle"]
    return [*puzzle.clues.get("number", ()), *plain]


def bend_of(region: list[Cell]) -> Cell | None:
    """The corner of an L, or None for any other connected shape."""
    ys, xs = zip(*region)
    top, bottom, left, right = min(ys), max(ys), min(xs), max(xs)
    height, width = bottom - top + 1, right - left + 1
    if min(height, width) < 2 or len(region) != height + width - 1:
        return None
    y, x = top if ys.count(top) == width else bottom, left if xs.count(left) == height else right
    return (y, x) if ys.count(y) == width and xs.count(x) == height else None


def bends_of(regions: list[list[Cell]]) -> dict[Cell, Cell]:
    """For each cell that lies in an L, its bend."""
    return {cell: bend for region in regions if (bend := bend_of(region)) for cell in region}


ELBOWS: View[Pointers, dict[Cell, Cell]] = View(
    "elbows",
    lambda m, puzzle: elbows(m.view(REGIONS), m.known("bends"), m.known("ends")),
    lambda puzzle, answer: bends_of(answer.view(REGIONS)),
)
"""The way from each cell to its bend. Its variables make every region an L."""


def make_elbows(m: Model, puzzle: Puzzle) -> None:
    m.view(ELBOWS)


def other_shapes(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    bends = answer.view(ELBOWS)
    for region in answer.view(REGIONS):
        if region[0] not in bends:
            yield Violation("A region is not an L.", region)
    yield from stray_walls(answer.view(REGIONS), filter(answer["wall"].get, answer["wall"]))


def misplaced_circles(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    bends = answer.view(ELBOWS)
    for cell in circles(puzzle):
        if bends.get(cell, cell) != cell:
            yield Violation("A circle is not at the bend of its L.", [cell])


def misplaced_arrows(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    bends = answer.view(ELBOWS)
    for cell, way in arrows(puzzle).items():
        bend = bends.get(cell)
        if bend and (bends.get(way.step(cell, -1)) == bend or bend not in puzzle.grid.ray(cell, way)):
            yield Violation("An arrow does not point from the end of an arm to the bend.", [cell])


L_SHAPES = Rule(
    "l-shapes",
    "Cut the board into L shapes that are one cell wide.",
    "盤面を幅1マスのL字形に切り分けます。",
    constrain=make_elbows,
    check=other_shapes,
    essential=True,
    offers=[REGIONS],
)
CIRCLES = Rule(
    "circles-at-bends",
    "A circle is the bend of an L.",
    "丸はL字の曲がり角です。",
    prepare=lambda m, puzzle: m.know("bends", dict.fromkeys(circles(puzzle), True)),
    constrain=make_elbows,
    check=misplaced_circles,
    assumes=[L_SHAPES],
)
ARROWS = Rule(
    "arrows-at-ends",
    "An arrow is the end of an arm, and points to the bend.",
    "矢印はL字の端にあり、曲がり角の方を向きます。",
    prepare=lambda m, puzzle: m.know("ends", arrows(puzzle)),
    constrain=make_elbows,
    check=misplaced_arrows,
    assumes=[L_SHAPES],
)
CIRCLES_AND_ARROWS = (
    stock.number_clues(
        3, lambda puzzle: max(stock.cross_size(puzzle), 3), removable, look=looks.circled_number
    ),
    ClueLayer("symbol", Place.CELL, looks.symbol, (*DIRECTIONS, UNKNOWN), removable, alone=True),
)
ARROW_OFF_THE_BOARD = Departure(
    "puzz.link passes an arrow that points off the board, though no bend lies there.",
    we_reject=["arrows-at-ends"],
    where=lambda puzzle, _: any(way.step(cell) not in puzzle.board for cell, way in arrows(puzzle).items()),
)
