"""The rules by which the shaded cells are one snake."""

from collections.abc import Iterator
from itertools import combinations

from cspuz.genre import Answer, Model, Rule, Shortcut, View, Violation
from cspuz.rules.shading import SHADED, SHADED_CONNECTED
from cspuz.vocabulary.patterns import forbid, no_block
from cspuz.vocabulary.shading.dead_ends import dead_ends
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell


def _ends(m: Model, puzzle: Puzzle) -> dict[Cell, int]:
    formula, shaded = m.formula, m.view(SHADED)
    ends = dict(zip(puzzle.grid.cells, formula.news(len(puzzle.grid.cells))))
    for cell, end in ends.items():
        own, beside = shaded.literals[cell], shaded.at(puzzle.grid.neighbors[cell]).literals
        formula.clauses.append((-end, own))
        formula.clauses += [(-end, -a, -b) for a, b in combinations(beside, 2)]
        formula.clauses += [(end, -own, *rest) for rest in combinations(beside, max(len(beside) - 1, 0))]
    return ends


ENDS: View[dict[Cell, int], None] = View("snake ends", _ends)
"""Whether each cell is shaded and has at most one shaded cell beside it."""
SHADED_BESIDE: View[None, dict[Cell, int]] = View(
    "shaded beside",
    read=lambda puzzle, answer: {
        cell: len(answer.view(SHADED).intersection(puzzle.grid.neighbors[cell]))
        for cell in answer.view(SHADED)
    },
)
"""For each shaded cell, how many others share a side with it."""


def never_branch(m: Model, puzzle: Puzzle) -> None:
    forbid(m.view(SHADED), "###/?#?", "?#?/###", "#?/##/#?", "?#/##/?#")


def branches(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for cell, count in answer.view(SHADED_BESIDE).items():
        if count > 2:
            yield Violation("The snake branches or runs beside itself.", [cell])


def endless(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    if all(count > 1 for count in answer.view(SHADED_BESIDE).values()):
        yield Violation("There is no snake with an end.", sorted(answer.view(SHADED)))


def through_circles(m: Model, puzzle: Puzzle) -> None:
    shaded = m.view(SHADED)
    for cell, colour in puzzle["circle"].items():
        m.all_of(shaded[cell])
        m.exactly(1 if colour == "black" else 2, shaded.at(puzzle.grid.neighbors[cell]))


def missed_circles(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for cell, colour in puzzle["circle"].items():
        count = answer.view(SHADED_BESIDE).get(cell)
        if colour == "black" and count != 1:
            yield Violation("A black circle is not an end of the snake.", [cell])
        elif colour == "white" and count != 2:
            yield Violation("A white circle is not between the snake's ends.", [cell])


CONNECTED = SHADED_CONNECTED.worded(
    "Shade cells that form one connected snake.", "マスを塗って、ひとつながりのヘビを作ります。"
)
NO_BRANCH = Rule(
    "no-branches",
    "The snake is one cell wide: none of its cells shares a side with more than two others.",
    "ヘビは幅1マスで、どの黒マスも、辺で接する黒マスは2つまでです。",
    constrain=never_branch,
    check=branches,
)
HAS_ENDS = Rule(
    "snake-has-ends",
    "The snake has a head and a tail, and is no ring. A single cell counts as a snake.",
    "ヘビには頭と尾があり、輪にはなりません。1マスだけでもヘビとみなします。",
    constrain=lambda m, puzzle: m.formula.clauses.append(list(m.view(ENDS).values())),
    check=endless,
)
CIRCLES = Rule(
    "snake-circles",
    "A black circle is one of the snake's two ends. A white circle is on the snake, between them.",
    "黒丸はヘビの両端のどちらかです。白丸は、ヘビの端ではない部分です。",
    constrain=through_circles,
    check=missed_circles,
)


def two_ends(m: Model, puzzle: Puzzle) -> None:
    """With no third end, only rings can lie apart from the snake, so few cuts are needed to connect it."""
    no_block(m.view(SHADED))
    given = [cell for cell, colour in puzzle["circle"].items() if colour == "black"]
    if len(given) == 2 and m.holds(CIRCLES):
        dead_ends(m.view(SHADED), given)
    else:
        m.formula.clauses.append(ends := list(m.view(ENDS).values()))
        m.formula.at_most(ends, 2)


TWO_ENDS = Shortcut(two_ends, replaces=[HAS_ENDS], assumes=[CONNECTED, NO_BRANCH])
