"""Arrow Flow."""

from collections import defaultdict
from itertools import product

from cspuz.clauses import FALSE, TRUE, Guard
from cspuz.expr import BoolExprLike
from cspuz.genre import (
    MARKS,
    AnswerLayer,
    Genre,
    Model,
    Place,
    Recipe,
    Shortcut,
    domains,
    hideable,
    looks,
    stock,
)
from cspuz.rules.counting import counting
from cspuz.rules.equal_values import equals_apart
from solvers.objects._arrow_paths import all_reach, arriving_at
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.arrowflow import FORMAT
from urlcodecs.geometry import DIRECTIONS, Cell


def catchment(m: Model, puzzle: Puzzle, goal: Cell, steps: int, unless: Guard) -> dict[Cell, int]:
    """For each cell within so many steps, whether it flows to the goal. Unless excused, no other does."""
    points, formula, taken = m.values("arrow").literal_for, m.formula, {*puzzle["number"], *puzzle["hole"]}
    flows, rim = {goal: TRUE}, [goal]
    for _ in range(min(steps, len(puzzle.grid.cells))):
        rim = sorted({other for cell in rim for other in puzzle.grid.neighbors[cell]} - flows.keys() - taken)
        flows.update(zip(rim, formula.news(len(rim))))
    for (cell, here), way in product(flows.items(), DIRECTIONS):
        other = way.step(cell)
        if cell != goal:
            formula.clauses.append((-points(cell, way), -here, flows.get(other, FALSE)))
        joins = (flows[other],) if other in flows else unless
        formula.clauses.append((-points(other, way.opposite), -here, *joins))
    del flows[goal]
    return flows


def gather(m: Model, puzzle: Puzzle, goal: Cell, count: int, when: BoolExprLike) -> None:
    unless = m.unless(when)
    m.formula.exactly(list(catchment(m, puzzle, goal, count, unless).values()), count, unless)


def share_out(m: Model, puzzle: Puzzle) -> None:
    """Each cell flows to one goal, so the goals are counted together."""
    formula, claims = m.formula, defaultdict(list)
    white = [
        cell for cell in puzzle.grid.cells if cell not in puzzle["number"] and cell not in puzzle["hole"]
    ]
    spare = len(white) - sum(count for count in puzzle["number"].values() if count != UNKNOWN)
    m.ensure(spare >= 0 if UNKNOWN in puzzle["number"].values() else spare == 0)
    for goal, count in puzzle["number"].items():
        flows = catchment(m, puzzle, goal, spare if count == UNKNOWN else count, ())
        if count != UNKNOWN:
            formula.exactly(list(flows.values()), count)
        for cell, literal in flows.items():
            claims[cell].append(literal)
    for cell in white:
        formula.exactly(claims[cell], 1)


REACH = all_reach(
    lambda puzzle: puzzle["number"],
    "From every cell, the arrows lead step by step to a number or a ?.",
    "どのマスから矢印を1マスずつたどっても、数字か?に着きます。",
)
COUNTS = counting(
    "arrows-arriving",
    "A number counts the arrows that lead to it.",
    "数字は、そこにたどり着く矢印の個数です。",
    require=gather,
    measure=lambda puzzle, answer, goal: len(arriving_at(answer, [goal])) - 1,
    fault="A number is not the count of arrows that lead to it.",
    assumes=[REACH],
)

GENRE = Genre(
    FORMAT,
    name="Arrow Flow",
    name_ja="アローフロー",
    rules=[
        MARKS.worded(
            "Draw an arrow up, down, left or right in every empty white cell.",
            "すべての空いている白マスに、上下左右いずれかの矢印を入れます。",
        ),
        equals_apart(
            "arrow",
            "empty",
            "Equal arrows do not share a side.",
            "同じ向きの矢印どうしは辺で接しません。",
            fault="Equal arrows share a side.",
        ),
        REACH,
        COUNTS,
    ],
    shortcuts=[Shortcut(share_out, replaces=[COUNTS], assumes=[REACH])],
    example="https://puzz.link/p?arrowflow/5/5/2h1.7h3k6p",
    clues=[stock.number_clues(1, stock.area, hideable, legal=domains.numbers(1, unknown=True)), stock.HOLES],
    answer=[
        AnswerLayer(
            "arrow", Place.CELL, looks.symbol, DIRECTIONS, "empty", stock.on_clues("empty", "number", "hole")
        )
    ],
    recipe=Recipe(0.25),
)
