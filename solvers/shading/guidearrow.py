"""Guide Arrow."""

from collections import defaultdict
from collections.abc import Iterator

from cspuz.clauses import TRUE
from cspuz.genre import (
    MARKS,
    Answer,
    ClueLayer,
    Genre,
    Model,
    Place,
    Recipe,
    Rule,
    Violation,
    looks,
    removable,
    stock,
)
from cspuz.rules.shading import NO_CYCLES, SHADED, SHADED_APART, UNSHADED, UNSHADED_CONNECTED
from solvers.shading._scattered_shading import NO_PARTING_CHAIN
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.guidearrow import FORMAT, goal_of
from urlcodecs.geometry import DIRECTIONS


def point_to_goal(m: Model, puzzle: Puzzle) -> None:
    """Each unshaded cell but the star points at a neighbour, and of two that touch, one points at the other.

    On connected cells that leaves just a tree that leads to the star.
    """
    formula, grid, shaded, arrows = m.formula, puzzle.grid, m.view(SHADED).literals, puzzle["arrow"]
    leaving = defaultdict(list)
    for edge in grid.edges:
        steps = formula.news(2)
        formula.clauses += ((shaded[edge[0]], shaded[edge[1]], *steps), (-steps[0], -steps[1]))
        for step, (cell, other) in zip(steps, (edge, edge[::-1])):
            leaving[cell].append(step)
            formula.clauses.append((-step, -shaded[other]))
            if arrows.get(cell, UNKNOWN) != UNKNOWN and arrows[cell].step(cell) != other:
                formula.clauses.append((-step,))
    for cell in grid.cells:
        formula.exactly([*leaving[cell], TRUE if cell in puzzle["goal"] else shaded[cell]], 1)


def wrong_arrows(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    unshaded, queue = answer.view(UNSHADED), list(puzzle["goal"])
    distance = dict.fromkeys(queue, 0)
    for cell in queue:
        for other in puzzle.grid.neighbors[cell]:
            if other in unshaded and other not in distance:
                distance[other] = distance[cell] + 1
                queue.append(other)
    for cell, way in puzzle["arrow"].items():
        if way != UNKNOWN and cell in distance and distance.get(way.step(cell)) != distance[cell] - 1:
            yield Violation("An arrow does not point the way to the star.", [cell])


ARROWS = Rule(
    "arrows-guide",
    "An arrow shows the first step of the way along unshaded cells from it to the star.",
    "矢印は、そのマスから白マスをたどって星へ向かうときの、最初の1歩の向きです。",
    constrain=point_to_goal,
    check=wrong_arrows,
    assumes=[UNSHADED_CONNECTED, NO_CYCLES],
    admit=goal_of,
)

GENRE = Genre(
    FORMAT,
    name="Guide Arrow",
    name_ja="ガイドアロー",
    rules=[
        MARKS.worded(
            "Shade some cells, but no clue and not the star.", "ヒントも星もないマスをいくつか塗ります。"
        ),
        SHADED_APART,
        UNSHADED_CONNECTED,
        NO_CYCLES,
        ARROWS,
    ],
    shortcuts=[NO_PARTING_CHAIN],
    example="https://puzz.link/p?guidearrow/6/6/66sdbw",
    clues=[
        ClueLayer("arrow", Place.CELL, looks.symbol, (*DIRECTIONS, UNKNOWN), removable),
        ClueLayer("goal", Place.CELL, looks.star, (True,), alone=True, name_ja="星"),
    ],
    answer=[stock.shading(stock.on_clues(False, "arrow", "goal"))],
    recipe=Recipe(
        0.1, layout=lambda blank, random: blank.with_clue("goal", random.choice(blank.board.cells), True)
    ),
)
