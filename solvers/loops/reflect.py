"""Reflect Link."""

from collections.abc import Iterator

from cspuz.checking.lines import arm_length
from cspuz.drawing.figures import Figure, Stamp
from cspuz.drawing.figures.figure import prefixed
from cspuz.drawing.palette import INK, PAPER
from cspuz.expr import BoolExprLike
from cspuz.genre import (
    Answer,
    ClueLayer,
    Departure,
    Genre,
    Glyph,
    Model,
    Place,
    Recipe,
    Rule,
    Violation,
    domains,
    puzzle_fact,
    removable,
    stock,
)
from cspuz.genre.layouts import scattered
from cspuz.rules.counting import counting
from cspuz.rules.loops import LOOP
from solvers.loops._arms import adding_up_to, pairs_of_arms, require
from solvers.loops._crossings import CROSSES, LOOP_WITH_CROSSES, loop_with_crosses
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.reflect import CORNERS, FORMAT
from urlcodecs.geometry import DIRECTIONS, DOWN, LEFT, RIGHT, UP, Cell, Direction

Triangle = tuple[str, int | str]

_OPEN_SIDES = {"sw": (UP, RIGHT), "se": (UP, LEFT), "ne": (DOWN, LEFT), "nw": (DOWN, RIGHT)}
_TEXTS = {"sw": ("◣", "|\\"), "se": ("◢", "/|"), "ne": ("◥", "\\|"), "nw": ("◤", "|/")}


@puzzle_fact
def open_sides(puzzle: Puzzle) -> dict[Cell, tuple[Direction, Direction]]:
    return {cell: _OPEN_SIDES[corner] for cell, (corner, _) in puzzle["triangle"].items()}


def bounce(m: Model, puzzle: Puzzle) -> None:
    sides = open_sides(puzzle).items()
    m.know("line", {way.edge(cell): True for cell, ways in sides for way in ways})
    m.know("line", {way.opposite.edge(cell): False for cell, ways in sides for way in ways})
    m.know("loop", dict.fromkeys(puzzle["triangle"], True))


def missed_bounces(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for cell, ways in open_sides(puzzle).items():
        if set(answer.view(LOOP).get(cell, ())) != {way.step(cell) for way in ways}:
            yield Violation("The loop does not bounce off a triangle.", [cell])


def span_cells(m: Model, puzzle: Puzzle, cell: Cell, count: int, when: BoolExprLike) -> None:
    for one, other, unused in pairs_of_arms(m, cell):
        require(m, adding_up_to(count - 1, one, other), (*unused, *m.unless(when)))


def cells_spanned(puzzle: Puzzle, answer: Answer, cell: Cell) -> int | None:
    line = answer.view(LOOP)
    return (
        1 + sum(arm_length(line, cell, way) for way in DIRECTIONS) if len(line.get(cell, ())) == 2 else None
    )


def triangles_to_try(puzzle: Puzzle, cell: Cell) -> list[Triangle]:
    numbers: list[int | str] = [UNKNOWN, *range(3, stock.cross_size(puzzle) + 1)]
    return [(corner, number) for number in numbers for corner in CORNERS]


def _paint(stamp: Stamp) -> None:
    upright, level = _OPEN_SIDES[str(stamp.mark.glyph.direction)]
    x, y = -level.dx / 2, -upright.dy / 2
    stamp.pen.polygon([(x, y), (-x, y), (x, -y)], INK)
    stamp.write(0.4, 0.42, x / 2, y / 2, colour=PAPER)


_MIRROR = Figure(
    "mirror",
    lambda mark: prefixed(mark.label, _TEXTS[str(mark.glyph.direction)]),
    _paint,
    directions=CORNERS,
    under_lines=True,
)


def _look(triangle: Triangle) -> Glyph:
    corner, number = triangle
    return Glyph(shape=_MIRROR, direction=corner, text=() if number == UNKNOWN else (str(number),))


GENRE = Genre(
    FORMAT,
    name="Reflect Link",
    name_ja="リフレクトリンク",
    rules=[
        *loop_with_crosses(allow_empty=False),
        Rule(
            "bounce-off-triangles",
            "The loop enters the cell of every triangle, and bounces off its slanted side at a right angle.",
            "輪はすべての三角のマスを通り、その斜辺で直角にはね返ります。",
            prepare=bounce,
            check=missed_bounces,
        ),
        counting(
            "arm-cells",
            "A number counts its own cell and those on both straight lines from it, up to their next turns.",
            "数字は、そのマスと、そこから両側へ次の曲がり角まで線が通るマスの数の合計です。",
            layer="triangle",
            number=lambda triangle: None if triangle[1] == UNKNOWN else triangle[1],
            require=span_cells,
            measure=cells_spanned,
            most=lambda puzzle, cell: stock.cross_size(puzzle),
            fault="A number is not the count of cells on its triangle's two lines.",
        ),
    ],
    views=[LOOP_WITH_CROSSES],
    example="https://puzz.link/p?reflect/5/5/d36445m15d",
    clues=[
        ClueLayer(
            "triangle",
            Place.CELL,
            _look,
            triangles_to_try,
            removable,
            legal=domains.tuples(domains.one_of(*CORNERS), domains.numbers(1, 255, unknown=True)),
            name_ja="三角",
            penpa_looks=[lambda triangle: _look(triangle)._replace(shape="half")],
        ),
        CROSSES,
    ],
    answer=[stock.links()],
    recipe=Recipe(0.12, layout=scattered("cross", 0.04)),
    departures=[
        Departure(
            "puzz.link's editor keeps lines off a triangle's two black sides, but its checker does not.",
            we_reject=["bounce-off-triangles"],
            where=lambda puzzle, answer: any(
                answer["line"].get(way.opposite.edge(cell))
                for cell, ways in open_sides(puzzle).items()
                for way in ways
            ),
        )
    ],
)
