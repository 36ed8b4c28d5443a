"""Litherslink."""

from collections.abc import Iterator
from itertools import compress
from typing import cast

from cspuz.checking.groups import groups
from cspuz.checking.lines import Joined, cycle_faults, joined_vertices
from cspuz.clauses import FALSE
from cspuz.genre import Answer, Genre, Model, Recipe, Rule, Shortcut, View, Violation, removable, stock
from cspuz.rules.sides import SIDE_COUNTS
from cspuz.vocabulary.connectivity import Network
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.lines.sides import count_sides
from solvers.lines._forests import acyclic_sides
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.litherslink import FORMAT
from urlcodecs.geometry import Grid, Vertex


def _dots(puzzle: Puzzle, answer: Answer) -> Joined:
    drawn = compress(answer["line"], answer["line"].values())
    return {vertex: [] for vertex in puzzle.grid.vertices} | joined_vertices(drawn)


DOTS: View[None, Joined] = View("dots", read=_dots)
TREES: View[None, list[list[Vertex]]] = View(
    "trees", read=lambda puzzle, answer: groups(puzzle.grid.vertices, answer.view(DOTS))
)


def end_or_branch(line: BoolLayer) -> None:
    """One, three or four true sides meet at every vertex."""
    grid, clauses = cast(Grid, line.board), line.solver.formula.clauses
    height, width, sides = grid.height, grid.width, line.at(grid.sides).literals
    upright, beyond = sides[: height * (width + 1)], [FALSE] * (width + 1)
    level = [FALSE]
    for start in range(len(upright), len(sides), width):
        level += (*sides[start : start + width], FALSE)
    for a, b, c, d in zip(beyond + upright, upright + beyond, level, level[1:]):
        p, q, r, s = -a, -b, -c, -d
        clauses += ((a, b, c, d), (p, q, c, d), (p, b, r, d), (p, b, c, s))
        clauses += ((a, q, r, d), (a, q, c, s), (a, b, r, s))


def dot_faults(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for vertex, others in answer.view(DOTS).items():
        if len(others) in (0, 2):
            yield Violation("A dot has no line, or just two.", puzzle.grid.cells_at(vertex))


def two_trees(m: Model, puzzle: Puzzle) -> None:
    Network(m, puzzle.grid.vertices).link_along(m.bools("line")).not_connected()


def too_few_trees(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    if len(answer.view(TREES)) < 2:
        yield Violation("There are fewer than two trees.")


def count_all_sides(m: Model, puzzle: Puzzle) -> None:
    count_sides(m.bools("line"), {cell: n for cell, n in puzzle["number"].items() if n != UNKNOWN})


GENRE = Genre(
    FORMAT,
    name="Litherslink",
    name_ja="Litherslink",
    rules=[
        Rule(
            "end-or-branch",
            "Join the dots so that one, three or four lines meet at every dot.",
            "どの点からも1本、3本、4本のいずれかの線が出るように、点をつなぎます。",
            constrain=lambda m, puzzle: end_or_branch(m.bools("line")),
            check=dot_faults,
        ),
        Rule(
            "no-cycles",
            "The lines close no loop.",
            "線で輪を作ってはいけません。",
            constrain=lambda m, puzzle: acyclic_sides(m.bools("line")),
            check=lambda puzzle, answer: cycle_faults(puzzle.grid, answer.view(DOTS), answer.view(TREES)),
        ),
        Rule(
            "two-trees",
            "The dots and lines fall into at least two separate trees.",
            "点と線は、2つ以上のかたまりに分かれます。",
            constrain=two_trees,
            check=too_few_trees,
        ),
        SIDE_COUNTS,
    ],
    shortcuts=[Shortcut(count_all_sides, replaces=[SIDE_COUNTS])],
    example="https://puzz.link/p?lither/4/4/h113dk31b",
    clues=[stock.number_clues(0, 3, removable)],
    answer=[stock.fences()],
    recipe=Recipe(0.4),
)
