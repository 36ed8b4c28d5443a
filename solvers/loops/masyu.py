"""Masyu."""

from cspuz.checking.lines import passes, straight_or_crossing
from cspuz.clauses import TRUE
from cspuz.genre import Answer, Genre, Model, Recipe, Symbol, stock
from cspuz.rules.loops import CROSSABLE, LOOP, LOOP_VISITS_ALL, SINGLE_LOOP, VISITED, loop_visits
from cspuz.rules.sketching import ink, new_sketch, sketching
from cspuz.rules.symbols import obeying
from cspuz.vocabulary.lines.loops import Condition
from solvers.loops._masyu_sketch import obey_circles
from solvers.loops._masyu_techniques import techniques
from urlcodecs import Puzzle
from urlcodecs.formats.masyu import FORMAT
from urlcodecs.geometry import Cell


def white_circle(m: Model, puzzle: Puzzle, cell: Cell) -> Condition:
    loop = m.view(LOOP)
    return loop.straight_in(cell) + loop.turning_beside(cell)


def white_circle_fault(puzzle: Puzzle, answer: Answer, cell: Cell) -> str | None:
    line = answer.view(LOOP)
    if not straight_or_crossing(line, cell):
        return "The loop does not go straight through a white circle."
    for before, after in passes(line, cell):
        if straight_or_crossing(line, before) and straight_or_crossing(line, after):
            return "The loop turns on neither side of a white circle."
    return None


def black_circle(m: Model, puzzle: Puzzle, cell: Cell) -> Condition:
    loop = m.view(LOOP)
    return loop.turning_in(cell) + loop.straight_beside(cell)


def black_circle_fault(puzzle: Puzzle, answer: Answer, cell: Cell) -> str | None:
    line = answer.view(LOOP)
    if straight_or_crossing(line, cell):
        return "The loop does not turn in a black circle."
    if not all(straight_or_crossing(line, other) for other in line[cell]):
        return "The loop turns right next to a black circle."
    return None


def sketch_circles(m: Model, puzzle: Puzzle) -> None:
    sketch, circles = new_sketch(m), puzzle["circle"]
    spots = sketch.spots
    white = spots.cells([cell for cell in circles if circles[cell] == "white"])
    black = spots.cells([cell for cell in circles if circles[cell] == "black"])
    sketch.steps.append(lambda: obey_circles(sketch, white, black))
    near = spots.beside(ink(m, sketch).undecided & spots.links)
    unsettled = near | near << 2 | near >> 2 | near << 2 * spots.down | near >> 2 * spots.down
    for own, means in ((white, white_circle), (black, black_circle)):
        for cell in spots.each_cell(own & unsettled):
            m.formula.clauses += [clause for clause in means(m, puzzle, cell) if TRUE not in clause]


VISIT_CIRCLES = loop_visits("visit-circles", lambda puzzle: puzzle["circle"], "circle", "丸")
WHITE_CIRCLES = obeying(
    "white-circles",
    "The loop crosses a white circle straight, and bends in the cell before or after it, or both.",
    "白丸ではまっすぐ進み、その前後のマスの少なくとも一方で曲がります。",
    Symbol("circle", "white", white_circle, white_circle_fault, on=VISITED),
)
BLACK_CIRCLES = obeying(
    "black-circles",
    "The loop bends in a black circle, and crosses the cells before and after it straight.",
    "黒丸では曲がり、その前後のマスではどちらもまっすぐ進みます。",
    Symbol("circle", "black", black_circle, black_circle_fault, on=VISITED),
)

GENRE = Genre(
    FORMAT,
    name="Masyu",
    name_ja="ましゅ",
    rules=[
        SINGLE_LOOP,
        VISIT_CIRCLES,
        WHITE_CIRCLES,
        BLACK_CIRCLES,
        LOOP_VISITS_ALL.when("f"),
    ],
    shortcuts=[sketching(sketch_circles, instead_of=[WHITE_CIRCLES, BLACK_CIRCLES], assumes=[VISIT_CIRCLES])],
    views=[CROSSABLE],
    example="https://puzz.link/p?mashu/6/6/03002c90913i",
    techniques=techniques,
    clues=[stock.circle_clues("white", "black")],
    answer=[stock.links()],
    recipe=Recipe(0.22, shares={"white": 63, "black": 37}),
    difficulty_scale=0.9,
)
