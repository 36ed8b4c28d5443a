"""San-Anko."""

from itertools import product

from cspuz.checking.groups import groups
from cspuz.clauses import FALSE
from cspuz.genre import Genre, Model, Recipe, Rule, looks, stock
from cspuz.rules.objects import objects
from solvers.numbers._sums_around import sum_beside, sum_clues, white_digits
from urlcodecs import Puzzle
from urlcodecs.formats.sananko import FORMAT

NUMBERED = objects("number", name="numbered", empty=0)


def form_threes(m: Model, puzzle: Puzzle) -> None:
    """Every number has a neighbour, and any two neighbours have just one more between them."""
    numbered, neighbors = m.view(NUMBERED), puzzle.grid.neighbors
    for cell in puzzle.grid.cells:
        m.any_of(numbered.at(neighbors[cell]), when=numbered[cell])
    for edge in puzzle.grid.edges:
        if FALSE not in (pair := numbered.at(edge).literals):
            beyond = [other for cell in edge for other in neighbors[cell] if other not in edge]
            m.formula.exactly(numbered.at(beyond).literals, 1, (-pair[0], -pair[1]))


def match_neighbours(m: Model, puzzle: Puzzle) -> None:
    options = m.values("number").options
    m.formula.clauses += [
        (-literal, options[other][0], options[other].get(number, FALSE))
        for cell, own in options.items()
        for other, (number, literal) in product(puzzle.grid.neighbors[cell], own.items())
        if number
    ]


GENRE = Genre(
    FORMAT,
    name="San-Anko",
    name_ja="サンアンコー",
    rules=[
        Rule(
            "groups-of-three",
            "Write 1, 2 or 3 in some white cells. Joined by sides, they form groups of exactly three.",
            "いくつかの白マスに1・2・3のいずれかを入れます。数字は、縦横にちょうど3マスずつつながります。",
            constrain=form_threes,
            check=lambda puzzle, answer: [
                group for group in groups(answer.view(NUMBERED), puzzle.grid.neighbors) if len(group) != 3
            ],
        ),
        Rule(
            "groups-alike",
            "The numbers of a group are all the same.",
            "つながった数字は、すべて同じです。",
            constrain=match_neighbours,
            check=lambda puzzle, answer: [
                (a, b) for a, b in puzzle.grid.edges if 0 != answer["number"][a] != answer["number"][b] != 0
            ],
        ),
        sum_beside(3, lambda m: m.values("number")),
    ],
    example="https://puzz.link/p?sananko/5/5/l2.3k2m1p2.2./",
    clues=[sum_clues(12, looks.shaded_number), stock.HOLES],
    answer=[white_digits(range(4))],
    recipe=Recipe(0.25, marked=0.8),
)
