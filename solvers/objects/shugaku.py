"""School Trip. A half of a futon is named with the way to its other half, as in "pillow-left"."""

from collections.abc import Iterator

from cspuz.clauses import FALSE, TRUE
from cspuz.drawing.figures import Figure, Stamp
from cspuz.drawing.palette import OUTLINE
from cspuz.drawing.shapes import box
from cspuz.expr import BoolExprLike
from cspuz.genre import (
    Answer,
    AnswerLayer,
    Departure,
    Genre,
    Glyph,
    Model,
    Place,
    Recipe,
    Rule,
    View,
    Violation,
    hideable,
    keeps_down,
    looks,
    stock,
)
from cspuz.rules.counting import counting
from cspuz.rules.shading import NO_SHADED_2X2, SHADED, SHADED_CONNECTED
from cspuz.vocabulary.layers import BoolLayer, ValueLayer
from urlcodecs import Puzzle
from urlcodecs.formats.shugaku import FORMAT
from urlcodecs.geometry import DIRECTIONS, Cell

PILLOWS = {f"pillow-{way}": way for way in DIRECTIONS}
FEET = {f"foot-{way}": way for way in DIRECTIONS}
HALVES = PILLOWS | FEET
OTHER_HALF = {
    f"{half}-{way}": f"{other}-{way.opposite}"
    for half, other in (("pillow", "foot"), ("foot", "pillow"))
    for way in DIRECTIONS
}
NORTH_PILLOW = "pillow-down"


def lay_futons(m: Model, puzzle: Puzzle) -> ValueLayer:
    """The two halves of a futon share one variable."""
    formula, pillars = m.formula, puzzle["number"]
    free = {cell: {"aisle": formula.new()} for cell in puzzle.grid.cells if cell not in pillars}
    for value, way in PILLOWS.items():
        if value != NORTH_PILLOW or not m.holds(NOT_NORTH):
            dy, dx, foot = way.dy, way.dx, OTHER_HALF[value]
            for (y, x), options in free.items():
                if beside := free.get((y + dy, x + dx)):
                    options[value] = beside[foot] = formula.new()
    for options in free.values():
        formula.clauses.append(literals := list(options.values()))
        formula.at_mosts.append((literals, 1))
    floor = ValueLayer(
        m, puzzle.grid, {cell: free.get(cell) or {"empty": TRUE} for cell in puzzle.grid.cells}
    )
    m.define("floor", floor)
    return floor


def require_pillows(m: Model, puzzle: Puzzle, cell: Cell, count: int, when: BoolExprLike) -> None:
    beside = map(m.view(FLOOR).options.__getitem__, puzzle.grid.neighbors[cell])
    pillows = [options[value] for options in beside for value in PILLOWS if value in options]
    m.formula.exactly(pillows, count, m.unless(when))


FLOOR: View[ValueLayer, None] = View("futons", lay_futons)
AISLE: View[BoolLayer, set[Cell]] = View(
    SHADED.name,
    lambda m, puzzle: m.view(FLOOR).where("aisle"),
    lambda puzzle, answer: {cell for cell, value in answer["floor"].items() if value == "aisle"},
)
PILLOW: View[None, set[Cell]] = View(
    "pillows",
    read=lambda puzzle, answer: {cell for cell, value in answer["floor"].items() if value in PILLOWS},
)


def half_futons(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    floor = answer["floor"]
    for cell, value in floor.items():
        if value in HALVES and floor.get(HALVES[value].step(cell)) != OTHER_HALF[value]:
            yield Violation("A futon lacks its other half.", [cell])


def lie_by_the_aisle(m: Model, puzzle: Puzzle) -> None:
    options, aisle = m.view(FLOOR).options, m.view(SHADED).literals
    beside = {
        cell: [aisle[other] for other in others if aisle[other] != FALSE]
        for cell, others in puzzle.grid.neighbors.items()
    }
    for value, way in PILLOWS.items():
        dy, dx = way.dy, way.dx
        m.formula.clauses += [
            [-here[value], *beside[y, x], *beside[y + dy, x + dx]]
            for (y, x), here in options.items()
            if value in here
        ]


def shut_in(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for cell in answer.view(PILLOW):
        futon = [cell, PILLOWS[answer["floor"][cell]].step(cell)]
        if answer.view(SHADED).isdisjoint(way.step(half) for half in futon for way in DIRECTIONS):
            yield Violation(
                "A futon does not touch the aisle.", [half for half in futon if half in puzzle.grid]
            )


def paint_half(stamp: Stamp) -> None:
    """Three sides of a cell, open towards the other half."""
    stamp.aimed.lines([[(0.5, -0.4), (-0.4, -0.4), (-0.4, 0.4), (0.5, 0.4)]], stamp.ink, OUTLINE)


def paint_pillow(stamp: Stamp) -> None:
    paint_half(stamp)
    stamp.aimed.polygon(box(0.13, 0.24), stamp.ink)


FOOT_TEXT: dict[str | None, tuple[str, str]] = {
    "up": ("╨", "u"),
    "down": ("╥", "n"),
    "left": ("═╡ ", "=] "),
    "right": (" ╞═", " [="),
}
PILLOW_TEXT: dict[str | None, tuple[str, str]] = {
    "up": ("■", "P"),
    "down": ("■", "P"),
    "left": ("═■ ", "=P "),
    "right": (" ■═", " P="),
}
FOOT_FIGURE = Figure("foot", lambda mark: FOOT_TEXT[mark.glyph.direction], paint_half)
PILLOW_FIGURE = Figure("pillow", lambda mark: PILLOW_TEXT[mark.glyph.direction], paint_pillow)


def floor_look(value: str) -> Glyph:
    if value not in HALVES:
        return looks.shaded(True)
    return Glyph(shape=PILLOW_FIGURE if value in PILLOWS else FOOT_FIGURE, direction=HALVES[value])


FUTONS = Rule(
    "futons",
    "Fill the empty cells with shaded aisle and with futons of two cells, one of which has a pillow.",
    "丸のないマスを、通路（黒マス）と布団で埋めます。布団は2マスで、片方に枕があります。",
    constrain=lambda m, puzzle: m.view(FLOOR),
    check=half_futons,
    essential=True,
)
NOT_NORTH = Rule(
    "no-north-pillow",
    "An upright futon has its pillow in its lower cell.",
    "縦向きの布団は、下のマスに枕を置きます（北枕は禁止です）。",
    constrain=lambda m, puzzle: m.none_of(m.view(FLOOR).where(NORTH_PILLOW)),
    check=lambda puzzle, answer: [[cell] for cell, value in answer["floor"].items() if value == NORTH_PILLOW],
)
WAYS_JA = dict(zip(DIRECTIONS, "上下左右"))

GENRE = Genre(
    FORMAT,
    name="School Trip",
    name_ja="修学旅行の夜",
    rules=[
        FUTONS,
        counting(
            "count-beside",
            "A number counts the pillows directly beside it.",
            "数字は、その上下左右に隣り合う枕の数です。",
            require=require_pillows,
            measure=lambda puzzle, answer, cell: len(
                answer.view(PILLOW).intersection(puzzle.grid.neighbors[cell])
            ),
            most=lambda puzzle, cell: len(puzzle.grid.neighbors[cell]),
            fault="A number is not the count of pillows beside it.",
        ),
        NOT_NORTH,
        Rule(
            "futons-by-aisle",
            "Every futon shares a side with a shaded cell.",
            "どの布団も、黒マスと辺で接します。",
            constrain=lie_by_the_aisle,
            check=shut_in,
        ),
        SHADED_CONNECTED,
        NO_SHADED_2X2,
    ],
    views=[AISLE],
    example="https://puzz.link/p?shugaku/6/6/c55718570a5275b5",
    clues=[stock.number_clues(0, 4, hideable, look=looks.circled_number)],
    answer=[
        AnswerLayer(
            "floor",
            Place.CELL,
            floor_look,
            ("aisle", *HALVES),
            "empty",
            stock.on_clues("empty", "number"),
            name_ja="布団",
            turned=lambda turn, value: "-".join(turn.value(tuple(value.split("-")))),
            values_ja={
                "aisle": "通路",
                **{value: f"{WAYS_JA[way]}へ続く布団の枕側" for value, way in PILLOWS.items()},
                **{value: f"{WAYS_JA[way]}へ続く布団の足側" for value, way in FEET.items()},
            },
        )
    ],
    symmetric=keeps_down,
    recipe=Recipe(0.14),
    departures=[
        Departure("puzz.link trusts its editor to lay both halves of a futon.", we_reject=["futons"]),
        Departure("puzz.link fails on a futon that hangs over the frame.", we_accept=["crash"]),
    ],
)
