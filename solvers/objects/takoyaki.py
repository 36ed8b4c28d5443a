"""Takoyaki."""

from collections.abc import Iterator
from itertools import combinations

from cspuz.genre import Answer, Genre, Model, Recipe, Rule, Violation, hideable, looks, stock
from cspuz.vocabulary.connectivity import Network
from cspuz.vocabulary.patterns import never_all
from solvers.lines._drawn_lines import LINES
from solvers.objects._circles_on_lines import (
    CIRCLED,
    CIRCLES,
    CIRCLES_APART,
    CIRCLES_BESIDE,
    OUTWARDS,
    three_circles,
)
from solvers.objects._linked_pieces import LINKS, PIECES
from urlcodecs import Puzzle
from urlcodecs.formats.takoyaki import FORMAT


def draw_paths(m: Model, puzzle: Puzzle) -> None:
    line = m.bools("line")
    for edges in puzzle.grid.edges_of.values():
        m.at_most(2, line.at(edges))
    never_all(line, [((a, b), (a, c), (b, d), (c, d)) for a, b, c, d in puzzle.grid.junctions])
    Network(m, puzzle.grid.cells).link_across(line).acyclic()


def forks_and_loops(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    linked = answer.view(LINES)
    for piece in answer.view(PIECES):
        if forks := [cell for cell in piece if len(linked[cell]) > 2]:
            yield Violation("Lines branch or cross.", forks)
        elif all(len(linked[cell]) == 2 for cell in piece):
            yield Violation("A line is a loop.", piece)


def visit_all(m: Model, puzzle: Puzzle) -> None:
    for cell, edges in puzzle.grid.edges_of.items():
        if cell not in puzzle["number"]:
            m.any_of(m.bools("line").at(edges))


def missed(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    if bare := set(puzzle.grid.cells).difference(answer.view(LINES), puzzle["number"]):
        yield Violation("No line passes a white cell.", sorted(bare))


def stagger_circles(m: Model, puzzle: Puzzle) -> None:
    """For each row and column, word of a circle in it travels along the line, outwards and inwards."""
    formula, steps, circle = m.formula, m.view(OUTWARDS), m.view(CIRCLED).literals
    for line in map(set, puzzle.grid.lines):
        behind, ahead = (dict(zip(steps, formula.news(len(steps)))) for _ in range(2))
        for a, leaving in steps.items():
            if a in line:
                formula.clauses += ((-circle[a], behind[a]), (-circle[a], ahead[a]))
            for b, step in leaving.items():
                formula.clauses += ((-step, -behind[a], behind[b]), (-step, -ahead[b], ahead[a]))
                if b in line:
                    formula.clauses.append((-step, -behind[a], -circle[b]))
            formula.clauses += [
                (-leaving[b], -leaving[c], -ahead[b], -ahead[c]) for b, c in combinations(leaving, 2)
            ]


def circles_in_line(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for piece in answer.view(PIECES):
        for a, b in combinations(answer.view(CIRCLED).intersection(piece), 2):
            if a[0] == b[0] or a[1] == b[1]:
                yield Violation("Two circles of one line share a row or a column.", sorted((a, b)))


PATHS = Rule(
    "open-paths",
    "Draw lines between the centres of white cells. They never branch, cross or close into a loop.",
    "白マスの中心を通る線を引きます。線は枝分かれや交差をせず、輪にもなりません。",
    constrain=draw_paths,
    check=forks_and_loops,
)
THREE_CIRCLES = three_circles(PATHS)

GENRE = Genre(
    FORMAT,
    name="Takoyaki",
    name_ja="たこ焼き",
    rules=[
        PATHS,
        Rule(
            "all-on-lines",
            "A line passes every white cell.",
            "すべての白マスを線が通ります。",
            constrain=visit_all,
            check=missed,
        ),
        THREE_CIRCLES,
        Rule(
            "circles-staggered",
            "No two circles of one line share a row or a column.",
            "同じ線の上の丸どうしは、同じ行や列に入りません。",
            constrain=stagger_circles,
            check=circles_in_line,
            assumes=[PATHS, THREE_CIRCLES],
        ),
        CIRCLES_APART,
        CIRCLES_BESIDE,
    ],
    example="https://puzz.link/p?takoyaki/5/5/k.alc...j",
    clues=[stock.number_clues(0, 4, hideable, look=looks.block)],
    answer=[LINKS, CIRCLES],
    recipe=Recipe(0.24),
)
