"""Wittgenstein Briquet."""

from collections.abc import Iterator

from cspuz.genre import Answer, Genre, Model, Recipe, Rule, Violation, hideable, stock
from cspuz.rules.objects import count_beside
from cspuz.rules.shading import SHADED, UNSHADED_CONNECTED
from solvers.objects._linked_pieces import COVERED, GREY_PIECES, PIECES
from urlcodecs import Puzzle
from urlcodecs.formats.wittgen import FORMAT
from urlcodecs.geometry import DOWN, RIGHT


def form_desks(m: Model, puzzle: Puzzle) -> None:
    """A link goes on straight at just one end, and never round a corner."""
    line, formula = m.bools("line"), m.formula
    for (a, b), link in line.literals.items():
        way = RIGHT if a[0] == b[0] else DOWN
        formula.exactly(line.at([way.opposite.edge(a), way.edge(b)]).literals, 1, (-link,))
        if way is RIGHT:
            turns = line.at([side.edge(cell) for cell in (a, b) for side in way.sideways])
            formula.clauses += [(-link, -turn) for turn in turns.literals]


def misshapen(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for desk in answer.view(PIECES):
        if sorted(len(set(axis)) for axis in zip(*desk)) != [1, 3]:
            yield Violation("A desk is not three cells in a straight line.", desk)


GENRE = Genre(
    FORMAT,
    name="Wittgenstein Briquet",
    name_ja="デスクプレース",
    rules=[
        Rule(
            "desks",
            "Place desks on cells without a clue. A desk covers three cells in line and overlaps no other.",
            "数字のないマスに机を置きます。机はまっすぐ並んだ3マスで、ほかの机と重なりません。",
            constrain=form_desks,
            check=misshapen,
        ),
        count_beside(SHADED, "desk cells", "机のマス"),
        UNSHADED_CONNECTED.worded(
            "The cells without a desk, the clues among them, form one connected group.",
            "机のないマスは、数字のマスも含めて全体でひとつながりになります。",
        ),
    ],
    views=[COVERED],
    example="https://puzz.link/p?wittgen/5/5/j0b6aco",
    clues=[stock.number_clues(0, 4, hideable)],
    answer=[stock.links(stock.beside_clues(False, "number"))],
    overlays=[GREY_PIECES],
    recipe=Recipe(0.22, marked=0.8),
)
