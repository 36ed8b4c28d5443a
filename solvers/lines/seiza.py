"""Seiza."""

from collections.abc import Iterator
from itertools import combinations
from typing import cast

from cspuz.checking.bridges import StraightLinks
from cspuz.checking.objects import touching_objects
from cspuz.clauses import TRUE, Clause
from cspuz.expr import BoolExprLike
from cspuz.genre import (
    MARKS,
    Answer,
    AnswerLayer,
    Departure,
    Genre,
    Model,
    Place,
    Rule,
    View,
    Violation,
    domains,
    looks,
    removable,
    stock,
)
from cspuz.genre.facts import room_at, rooms
from cspuz.rules.counting import counting
from cspuz.vocabulary.connectivity import Network
from cspuz.vocabulary.layers import BoolLayer
from urlcodecs import Puzzle
from urlcodecs.formats.seiza import FORMAT
from urlcodecs.geometry import Cell, Grid


def straight_between(line: BoolLayer, nodes: BoolLayer) -> BoolLayer:
    """Lines run straight between true `nodes` without crossing. Returns the cells with a node or a line."""
    grid = cast(Grid, line.board)
    used = BoolLayer.new(line.solver, grid, grid.cells)
    clauses: list[Clause] = []
    cells = zip(used.literals.values(), nodes.at(grid.cells).literals, line.sides_by_cell())
    for on, node, (up, down, left, right) in cells:
        clauses += (
            (node, -up, down), (node, up, -down), (node, -left, right), (node, left, -right),
            (node, -up, -left), (-node, on), (-on, node, up, left), (on, -up), (on, -left),
        )  # fmt: skip
    line.solver.formula.clauses += [clause for clause in clauses if TRUE not in clause]
    return used


STARS: View[BoolLayer, set[Cell]] = View(
    "stars", lambda m, puzzle: m.bools("star"), lambda puzzle, answer: answer.marked("star")
)
FIGURE: View[BoolLayer, StraightLinks] = View(
    "constellation",
    lambda m, puzzle: straight_between(m.bools("line"), m.view(STARS)),
    lambda puzzle, answer: StraightLinks(answer["line"], answer.view(STARS)),
)


def one_star_each(m: Model, puzzle: Puzzle) -> None:
    for room in rooms(puzzle):
        m.formula.one_of(m.view(STARS).at(room).literals)


def room_faults(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for room in rooms(puzzle):
        if len(answer.view(STARS).intersection(room)) != 1:
            yield Violation("A region does not hold exactly one star.", room)


def keep_stars_apart(m: Model, puzzle: Puzzle) -> None:
    star_at = m.view(STARS).literals.__getitem__
    for block in puzzle.board.junctions or puzzle.board.edges:
        m.formula.one_of(list(map(star_at, block)), or_none=True)


def line_faults(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    yield from answer.view(FIGURE).strays("star")
    yield from answer.view(FIGURE).crossings()


def link_every_star(m: Model, puzzle: Puzzle) -> None:
    stars = m.view(STARS).at(puzzle.board.cells).literals
    m.formula.clauses += [(-star, *links) for star, links in zip(stars, m.bools("line").sides_by_cell())]


def lone_stars(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for cell, others in answer.view(FIGURE).partners.items():
        if not others:
            yield Violation("A star has no line.", [cell])


def meet_at_star(m: Model, puzzle: Puzzle, clue: Cell, count: int, when: BoolExprLike) -> None:
    stars, line, unless = m.view(STARS).literals, m.bools("line").literals, m.unless(when)
    for cell in room_at(puzzle).get(clue, ()):
        links, guard = list(map(line.__getitem__, puzzle.board.edges_of[cell])), (-stars[cell], *unless)
        absent = [-link for link in links]
        for literals, size in ((absent, count + 1), (links, max(len(links) - count + 1, 0))):
            m.formula.clauses += [guard + some for some in combinations(literals, size) if TRUE not in some]


def own_stars(puzzle: Puzzle, answer: Answer, clue: Cell) -> list[Cell]:
    return list(answer.view(STARS).intersection(room_at(puzzle).get(clue, ())))


def lines_at_star(puzzle: Puzzle, answer: Answer, clue: Cell) -> int | None:
    stars = own_stars(puzzle, answer, clue)
    return len(answer.view(FIGURE).partners[stars[0]]) if len(stars) == 1 else None


ONE_STAR = Rule(
    "one-star-per-room",
    "Put one star in each region.",
    "各部屋に星を1つずつ置きます。",
    constrain=one_star_each,
    check=room_faults,
)


GENRE = Genre(
    FORMAT,
    name="Seiza",
    name_ja="星座になれたら",
    rules=[
        ONE_STAR,
        Rule(
            "stars-apart",
            "Stars do not touch, not even diagonally.",
            "星どうしは斜めにも接しません。",
            constrain=keep_stars_apart,
            check=lambda puzzle, answer: touching_objects(answer.view(STARS), "stars"),
        ),
        Rule(
            "straight-lines",
            "Draw straight lines from star to star along rows and columns. They never cross.",
            "星から星へ、縦か横のまっすぐな線を引きます。線は交差しません。",
            constrain=lambda m, puzzle: m.view(FIGURE),
            check=line_faults,
            essential=True,
        ),
        MARKS.worded("Black cells hold neither stars nor lines.", "黒マスには星を置けず、線も通せません。"),
        Rule(
            "every-star",
            "Every star has a line.",
            "どの星からも線が出ます。",
            constrain=link_every_star,
            check=lone_stars,
        ),
        Rule(
            "all-connected",
            "All stars are joined into one constellation.",
            "すべての星がつながって、1つの星座になります。",
            constrain=lambda m, puzzle: Network(m, m.view(FIGURE)).link_across(m.bools("line")).connected(),
            check=lambda puzzle, answer: answer.view(FIGURE).split_up("star"),
        ),
        counting(
            "line-counts",
            "A number tells how many lines meet at the star of its region.",
            "数字は、その部屋の星から出る線の本数です。",
            require=meet_at_star,
            measure=lines_at_star,
            most=4,
            fault="A number is not the count of lines at its region's star.",
            cells=own_stars,
            assumes=[ONE_STAR],
        ),
    ],
    example="https://puzz.link/p?seiza/5/5/8oih346u00000h21g",
    clues=[
        stock.ROOM_WALLS,
        stock.HOLES,
        stock.number_clues(
            1, 4, removable, place=Place.ROOM, unknown=False, legal=domains.numbers(0, 4, unknown=True)
        ),
    ],
    answer=[
        AnswerLayer("star", Place.CELL, looks.star, given=stock.on_clues(False, "hole")),
        stock.links(stock.beside_clues(False, "hole")),
    ],
    departures=[
        Departure(
            "puzz.link leaves a 0, which its editor does not offer, out of a file.",
            we_accept=["misread"],
            where=lambda puzzle, _: 0 in puzzle["number"].values(),
        ),
    ],
)
