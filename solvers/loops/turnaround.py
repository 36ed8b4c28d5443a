"""Turnaround."""

from itertools import combinations

from cspuz.expr import BoolExprLike
from cspuz.genre import Answer, Genre, Model, Recipe, removable, stock
from cspuz.rules.counting import counting
from cspuz.rules.loops import LOOP, LOOP_OR_NOTHING, LOOP_VISITS_ALL, loop_visits
from solvers.loops._turns import TURNS, turn_in
from urlcodecs import Puzzle
from urlcodecs.formats.turnaround import FORMAT
from urlcodecs.geometry import Cell


def turn_around(m: Model, puzzle: Puzzle, cell: Cell, count: int, when: BoolExprLike) -> None:
    board = puzzle.board
    exits = zip(board.neighbors[cell], m.bools("line").at(board.edges_of[cell]).literals)
    for (a, to_a), (b, to_b) in combinations(exits, 2):
        own = a[0] != b[0] and a[1] != b[1]
        m.formula.exactly([turn_in(m, a), turn_in(m, b)], count - own, (-to_a, -to_b, *m.unless(when)))


def turns_around(puzzle: Puzzle, answer: Answer, cell: Cell) -> int | None:
    others = answer.view(LOOP).get(cell, [])
    return len(answer.view(TURNS).intersection([cell, *others])) if len(others) == 2 else None


GENRE = Genre(
    FORMAT,
    name="Turnaround",
    name_ja="ターンアラウンド",
    rules=[
        LOOP_OR_NOTHING,
        loop_visits("visit-numbers", lambda puzzle: puzzle["number"], "number", "数字"),
        counting(
            "turns-around",
            "A number counts the loop's turns in three cells: its own, the one before and the one after.",
            "数字は、そのマスと、輪の上でその前後にあるマスの3つのうち、輪が曲がるマスの数です。",
            require=turn_around,
            measure=turns_around,
            most=3,
            fault="A number is not the count of turns in and next to its cell.",
        ),
        LOOP_VISITS_ALL.when("f"),
    ],
    example="https://pzprxs.vercel.app/p?turnaround/5/5/2h1i11j1g23n",
    clues=[stock.number_clues(0, 3, removable)],
    answer=[stock.links()],
    recipe=Recipe(0.25),
)
