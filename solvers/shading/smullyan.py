"""Smullyanic Dynasty."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import combinations
from operator import itemgetter, neg

from cspuz.clauses import FALSE
from cspuz.expr import BoolExprLike
from cspuz.genre import Answer, Genre, Model, Recipe, Rule, Shortcut, Violation, removable, stock
from cspuz.rules.counting import counting
from cspuz.rules.shading import SHADED, SHADED_APART, SOME_SHADED, UNSHADED_CONNECTED
from solvers.shading._scattered_shading import NO_PARTING_CHAIN
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.smullyan import FORMAT
from urlcodecs.geometry import Cell, Grid


def shade_around(m: Model, puzzle: Puzzle, cell: Cell, count: int, when: BoolExprLike) -> None:
    shaded = m.view(SHADED)
    m.formula.exactly(
        shaded.at(puzzle.grid.around[cell]).literals, count, (shaded.literals[cell], *m.unless(when))
    )


def shaded_around(puzzle: Puzzle, answer: Answer, cell: Cell) -> int | None:
    shaded = answer.view(SHADED)
    return None if cell in shaded else len(shaded.intersection(puzzle.grid.around[cell]))


def make_liars(m: Model, puzzle: Puzzle) -> None:
    shaded, formula = m.view(SHADED), m.formula
    for cell, count in puzzle["number"].items():
        if count != UNKNOWN:
            around, (fewer, more) = shaded.at(puzzle.grid.around[cell]).literals, formula.news(2)
            formula.clauses.append((-shaded.literals[cell], fewer, more))
            formula.at_most(around, count - 2, (-fewer,))
            formula.at_least(around, count, (-more,))


def honest_liars(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    shaded = answer.view(SHADED)
    for cell, count in puzzle["number"].items():
        if cell in shaded and count == 1 + len(shaded.intersection(puzzle.grid.around[cell])):
            yield Violation("A shaded number tells the truth.", [cell])


TRUTHFUL = counting(
    "count-around",
    "An unshaded number counts the shaded cells of the 3x3 square round it.",
    "塗らなかった数字は、そのマスを中心とする3×3の範囲にある黒マスの数です。",
    require=shade_around,
    measure=shaded_around,
    most=8,
    fault="An unshaded number is not the count of shaded cells round it.",
)
LYING = Rule(
    "shaded-numbers-lie",
    "A shaded number is never the count of shaded cells in that square, its own cell included.",
    "塗った数字は、その範囲にある黒マスの数（自分を含む）と一致してはいけません。",
    constrain=make_liars,
    check=honest_liars,
    assumes=[TRUTHFUL],
)


@cache
def ring_clauses(count: int) -> list[Callable[[list[Sequence[int]]], Sequence[Sequence[int]]]]:
    """Each picks a clause's columns from those of the ring, the number's own, and their negations."""
    own, negated, corners = 8, 9, range(0, 8, 2)
    lying = [
        (own + negated, *[corner + negated * (corner in chosen) for corner in corners])
        for chosen in (combinations(corners, count - 1) if count else ())
    ]
    enough = [
        (own, own, *[place for corner in chosen for place in (corner, corner + 1)])
        for chosen in combinations(corners, max(5 - count, 0))
    ]
    return [itemgetter(*places) for places in lying + enough]


def among_scattered_cells(m: Model, puzzle: Puzzle) -> None:
    """The ring round a number is four dominoes, each with one shaded cell at most. Round a shaded number
    only the corners can be shaded. So each count is one of four things, and takes a few clauses.
    """
    shaded, formula, by_count = m.view(SHADED).literals, m.formula, defaultdict(list)
    for cell, count in puzzle["number"].items():
        if count != UNKNOWN:
            by_count[min(count, 6)].append(cell)
    # All numbers of one value are written together, a column for each place in their squares.
    for count, cells in by_count.items():
        columns: list[Sequence[int]] = [
            [shaded.get((y + dy, x + dx), FALSE) for y, x in cells] for dy, dx in (*Grid.ring((0, 0)), (0, 0))
        ]
        *ring, own = columns
        columns += [list(map(neg, column)) for column in columns]
        for pick in ring_clauses(count):
            formula.clauses += zip(*pick(columns))
        fillers = [formula.news(len(cells)) for _ in range(count, 4)]
        for column in fillers:
            formula.clauses += zip(own, column)
        for literals in zip(*ring, *fillers) if fillers else ():
            formula.at_most(list(literals), 4)


GENRE = Genre(
    FORMAT,
    name="Smullyanic Dynasty",
    name_ja="Smullyanic Dynasty",
    rules=[
        SOME_SHADED.worded(
            "Shade at least one cell. Numbers may be shaded too.",
            "1つ以上のマスを塗ります。数字のマスも塗れます。",
        ),
        SHADED_APART,
        UNSHADED_CONNECTED,
        TRUTHFUL,
        LYING,
    ],
    shortcuts=[
        NO_PARTING_CHAIN,
        Shortcut(among_scattered_cells, replaces=[TRUTHFUL, LYING], assumes=[SHADED_APART]),
    ],
    example="https://pzprxs.vercel.app/p?smullyan/5/5/h1g2g11i3h3h2k3g",
    clues=[stock.number_clues(0, 9, removable)],
    answer=[stock.shading()],
    recipe=Recipe(0.3, (0, 1, 1, 2, 2, 3, 3)),
)
