"""Line of Sight."""

from collections.abc import Iterator

from cspuz.clauses import FALSE
from cspuz.expr import BoolExprLike
from cspuz.genre import (
    Answer,
    ClueLayer,
    Genre,
    Model,
    Place,
    Recipe,
    Rule,
    Trait,
    View,
    Violation,
    domains,
    looks,
    puzzle_fact,
    removable,
    stock,
)
from cspuz.rules.arrow_clues import Arrow, arrow_number
from cspuz.rules.counting import counting
from cspuz.rules.sides import SIDE_LOOP_VISITS_ALL, SINGLE_SIDE_LOOP
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.lineofsight import FORMAT
from urlcodecs.geometry import DIRECTIONS, Cell, Edge

_SEGMENTS: View[dict[tuple[Edge, int], int], None] = View("segments", lambda m, puzzle: {})


@puzzle_fact
def sides_ahead(puzzle: Puzzle) -> dict[Cell, list[Edge]]:
    arrows = [(cell, way) for cell, (way, _) in puzzle["arrow"].items() if way]
    return {cell: list(map(way.edge, (cell, *puzzle.grid.ray(cell, way)))) for cell, way in arrows}


def segment(m: Model, first: Edge, length: int) -> int:
    """Whether a straight segment of just that length starts with this side, and runs down or right."""
    made, ((ay, ax), (by, bx)) = m.view(_SEGMENTS), first
    if (first, length) not in made:
        dy, dx = bx - ax, by - ay
        sides = [((ay + i * dy, ax + i * dx), (by + i * dy, bx + i * dx)) for i in range(-1, length + 1)]
        before, *own, after = m.bools("line").at(sides).literals
        made[first, length] = m.formula.all_of((-before, *own, -after))
    return made[first, length]


def see_segment(m: Model, puzzle: Puzzle, cell: Cell, length: int, when: BoolExprLike) -> None:
    formula, sides, unless = m.formula, sides_ahead(puzzle)[cell], m.unless(when)
    lines = m.bools("line").at(sides).literals
    if length == 0:
        formula.at_most(lines, 0, unless)
        return
    formula.clauses.append((*lines, *unless))
    offsets = range(length if length <= stock.longer_side(puzzle) else 0)
    for i, ((ay, ax), (by, bx)) in enumerate(sides):
        dy, dx = bx - ax, by - ay
        firsts = [((ay - n * dy, ax - n * dx), (by - n * dy, bx - n * dx)) for n in offsets]
        fitting = [literal for first in firsts if (literal := segment(m, first, length)) != FALSE]
        formula.clauses.append((*lines[:i], -lines[i], *fitting, *unless))


def seen_length(puzzle: Puzzle, answer: Answer, cell: Cell) -> int:
    drawn, sideways = answer["line"], puzzle["arrow"][cell][0].sideways
    if not (seen := next(filter(drawn.get, sides_ahead(puzzle)[cell]), None)):
        return 0
    length = 1
    for way in sideways:
        side = seen
        while drawn.get(side := (way.step(side[0]), way.step(side[1]))):
            length += 1
    return length


def see_any_line(m: Model, puzzle: Puzzle) -> None:
    for cell, sides in sides_ahead(puzzle).items():
        if puzzle["arrow"][cell][1] == UNKNOWN:
            m.any_of(m.bools("line").at(sides))


def blind_arrows(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for cell, (way, number) in puzzle["arrow"].items():
        if way and number == UNKNOWN and not seen_length(puzzle, answer, cell):
            yield Violation("An arrow with ? points at no line.", [cell])


def _arrows(puzzle: Puzzle, cell: Cell) -> list[Arrow]:
    lengths = [*range(1, stock.longer_side(puzzle) + 1), 0, UNKNOWN]
    height, width = puzzle.grid.size
    return [
        (way, n)
        for n in lengths
        for way in DIRECTIONS
        if n == UNKNOWN or int(n) <= (width if way.dy else height)
    ]


GENRE = Genre(
    FORMAT,
    name="Line of Sight",
    name_ja="サイトライン",
    rules=[
        SINGLE_SIDE_LOOP,
        counting(
            "seen-lengths",
            "A number is the length of the first straight segment that lies across the way of its arrow. 0 "
            "says that there is none.",
            "数字は、矢印の向きに見て最初にぶつかるまっすぐな線の長さです。0は線にぶつからないことを表します。",
            layer="arrow",
            number=arrow_number,
            traits=Trait.AIMED,
            require=see_segment,
            measure=seen_length,
            most=lambda puzzle, cell: stock.longer_side(puzzle),
            fault="A number is not the length of the segment that its arrow points at.",
        ),
        Rule(
            "hidden-sees-line",
            "An arrow with ? points at a segment of any length.",
            "?の矢印の先には、長さを問わず必ず線があります。",
            constrain=see_any_line,
            check=blind_arrows,
        ),
        SIDE_LOOP_VISITS_ALL.when("f"),
    ],
    example="https://pzprxs.vercel.app/p?lineofsight/4/4/a41b31b3222b42d",
    clues=[ClueLayer("arrow", Place.CELL, looks.arrow, _arrows, removable, legal=domains.arrows())],
    answer=[stock.fences()],
    recipe=Recipe(0.3, shares={1: 4, 2: 4, 3: 3, 4: 1}),
)
