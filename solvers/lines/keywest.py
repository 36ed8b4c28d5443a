"""Key West."""

from collections import Counter
from collections.abc import Iterator

from cspuz.checking.groups import groups
from cspuz.checking.lines import joined_cells
from cspuz.genre import (
    MARKS,
    Answer,
    AnswerLayer,
    Genre,
    Model,
    Place,
    Recipe,
    Rule,
    View,
    Violation,
    looks,
    removable,
    stock,
)
from cspuz.genre.overlays import hubs
from cspuz.rules.counting import counting
from cspuz.vocabulary.connectivity import Network
from cspuz.vocabulary.layers import ValueLayer
from urlcodecs import Puzzle
from urlcodecs.formats.keywest import FORMAT
from urlcodecs.geometry import Cell


def _degree_literals(m: Model, puzzle: Puzzle) -> ValueLayer:
    lines, edges_of = m.bools("line"), puzzle.board.edges_of
    degrees = ValueLayer.new(
        m, puzzle.board, {cell: range(len(edges) + 1) for cell, edges in edges_of.items()}
    )
    for cell, options in degrees.options.items():
        literals = lines.at(edges_of[cell]).literals
        for degree, literal in options.items():
            m.formula.exactly(literals, degree, (-literal,))
    return degrees


DEGREES: View[ValueLayer, Counter[Cell]] = View(
    "bridges at each island",
    _degree_literals,
    lambda puzzle, answer: Counter(cell for edge in answer.marked("line") for cell in edge),
)


def neighbours_differ(m: Model, puzzle: Puzzle) -> None:
    options = m.view(DEGREES).options
    for a, b in puzzle.board.edges:
        m.formula.clauses += [(-one, -other) for one, other in zip(options[a].values(), options[b].values())]


def equal_neighbours(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    degrees = answer.view(DEGREES)
    for a, b in puzzle.board.edges:
        if degrees[a] == degrees[b]:
            yield Violation("Two neighbouring islands have equally many bridges.", (a, b))


def parted_networks(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    line = joined_cells(answer["line"])
    if len(parts := groups(line, line)) > 1:
        yield Violation("The bridges are not all connected.", min(parts, key=len))


GENRE = Genre(
    FORMAT,
    name="Key West",
    name_ja="キーウエスト",
    rules=[
        MARKS.worded(
            "Every cell is an island. Join some neighbouring islands with single bridges.",
            "どのマスも島です。縦か横に隣り合う島のいくつかを、1本の橋でつなぎます。",
        ),
        counting(
            "bridge-counts",
            "A number tells how many bridges its island has.",
            "数字は、その島にかかる橋の数です。",
            require=lambda m, puzzle, cell, count, when: m.all_of(
                m.view(DEGREES).has(cell, count), when=when
            ),
            measure=lambda puzzle, answer, cell: answer.view(DEGREES)[cell],
            most=4,
            fault="A number is not the count of its island's bridges.",
        ),
        Rule(
            "counts-differ",
            "Neighbouring islands never have equally many bridges, not even none.",
            "隣り合う島どうしは、橋の数が異なります。0本どうしも隣り合えません。",
            constrain=neighbours_differ,
            check=equal_neighbours,
        ),
        Rule(
            "bridges-connected",
            "The islands that have a bridge are joined into one network.",
            "橋のある島は、全体でひとつながりになります。",
            constrain=lambda m, puzzle: (
                Network(m, ~m.view(DEGREES).where(0)).link_across(m.bools("line")).connected()
            ),
            check=parted_networks,
        ),
    ],
    example="https://pzprxs.vercel.app/p?keywest/5/5/k13ajbehc",
    clues=[stock.number_clues(0, 4, removable, look=looks.circled_number)],
    answer=[AnswerLayer("line", Place.EDGE, lambda _: looks.bridge(1))],
    overlays=[hubs],
    recipe=Recipe(0.3),
)
