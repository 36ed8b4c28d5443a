"""Multiplication Link."""

from math import prod

from cspuz.checking.lines import arm_length, goes_straight
from cspuz.clauses import TRUE
from cspuz.expr import BoolExprLike
from cspuz.genre import Answer, Genre, Model, Shortcut, looks, removable, stock
from cspuz.rules.counting import counting
from cspuz.rules.loops import LOOP, SINGLE_LOOP, loop_avoids, loop_visits
from solvers.loops._arms import arm, require
from solvers.loops._turns import turn_at_clues
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.multiplication_link import FORMAT
from urlcodecs.geometry import DIRECTIONS, Cell


def multiply(m: Model, puzzle: Puzzle, cell: Cell, product: int, when: BoolExprLike) -> None:
    """For a cell in which the loop turns whenever `when` holds."""
    formula = m.formula
    arms = [arm(m, cell, way) for way in DIRECTIONS]
    up, down, left, right = (own.longest for own in arms)
    widths = [
        w for w in range(1, max(left, right) + 1) if product % w == 0 and 0 < product // w <= max(up, down)
    ]
    choices = [TRUE] if len(widths) == 1 and when is True else list(formula.news(len(widths)))
    formula.clauses.append((*choices, *m.unless(when)))
    formula.at_most(choices, 1)
    for width, chosen in zip(widths, choices):
        for own in arms:
            require(m, own.running(width if own.way.dx else product // width), (-chosen,))


def multiply_if_turning(m: Model, puzzle: Puzzle, cell: Cell, product: int, when: BoolExprLike) -> None:
    up, down, left, right = m.bools("line").at(puzzle.grid.sides_of(cell))
    multiply(m, puzzle, cell, product, (up | down) & (left | right) & when)


def multiply_in_all_circles(m: Model, puzzle: Puzzle) -> None:
    for cell, product in puzzle["number"].items():
        if product != UNKNOWN:
            multiply(m, puzzle, cell, product, True)


def product_at(puzzle: Puzzle, answer: Answer, cell: Cell) -> int | None:
    line = answer.view(LOOP)
    if len(line.get(cell, ())) != 2 or goes_straight(line, cell):
        return None
    return prod(arm_length(line, cell, way) for way in DIRECTIONS if way.step(cell) in line[cell])


def _largest_product(puzzle: Puzzle) -> int:
    return (puzzle.grid.height - 1) * (puzzle.grid.width - 1)


def _most(puzzle: Puzzle, cell: Cell) -> int:
    (y, x), grid = cell, puzzle.grid
    return max(y, grid.height - 1 - y) * max(x, grid.width - 1 - x)


VISIT_CIRCLES = loop_visits("visit-circles", lambda puzzle: puzzle["number"], "circle", "丸")
TURN_IN_CIRCLES = turn_at_clues(
    "turn-in-circles",
    "The loop turns in a circle.",
    "輪は丸で曲がります。",
    layer="number",
    fault="The loop does not turn in a circle.",
)
PRODUCTS = counting(
    "products",
    "A number is the product of the lengths of the two straight lines that meet in its circle.",
    "数字は、その丸から縦と横にまっすぐ伸びる線の長さの積です。",
    require=multiply_if_turning,
    measure=product_at,
    most=_most,
    fault="A number is not the product of the two lines that meet in it.",
)


GENRE = Genre(
    FORMAT,
    name="Multiplication Link",
    name_ja="掛け算リンク",
    rules=[
        SINGLE_LOOP,
        loop_avoids("hole", "black cell", "黒マス"),
        VISIT_CIRCLES,
        TURN_IN_CIRCLES,
        PRODUCTS,
    ],
    shortcuts=[
        Shortcut(multiply_in_all_circles, replaces=[PRODUCTS], assumes=[VISIT_CIRCLES, TURN_IN_CIRCLES])
    ],
    example="https://pedros.works/paper-puzzle-player?W=5x5&L=(3)0x12(1)6(1)3(2)1&G=multiplication-link",
    clues=[stock.HOLES, stock.number_clues(1, _largest_product, removable, look=looks.circled_number)],
    answer=[stock.links(stock.beside_clues(False, "hole"))],
)
