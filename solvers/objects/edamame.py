"""Edamame."""

from collections.abc import Iterator

from cspuz.genre import Answer, Genre, Recipe, Rule, Violation, removable, stock
from cspuz.rules.shading import UNSHADED_CONNECTED
from cspuz.vocabulary.patterns import disjoint
from solvers.objects._circles_on_lines import CIRCLED, CIRCLES, CIRCLES_BESIDE, three_circles
from solvers.objects._linked_pieces import (
    CLOSED_ENDS,
    COVERED,
    ENDS,
    GREY_PIECES,
    LINKS,
    STRAIGHT_BARS,
    UNMARKED_ENDS,
)
from urlcodecs import Puzzle
from urlcodecs.formats.edamame import FORMAT


def loose_circles(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for cell in sorted(answer.view(CIRCLED) - answer.view(COVERED)):
        yield Violation("A circle lies on no bar.", [cell])


GENRE = Genre(
    FORMAT,
    name="Edamame",
    name_ja="Edamame",
    rules=[
        STRAIGHT_BARS,
        CLOSED_ENDS,
        three_circles(STRAIGHT_BARS),
        Rule(
            "circles-on-bars",
            "Every circle lies on a bar.",
            "丸は棒の上にだけ置きます。",
            constrain=lambda m, puzzle: disjoint(m.view(CIRCLED), ~m.view(COVERED)),
            check=loose_circles,
        ),
        CIRCLES_BESIDE,
        UNSHADED_CONNECTED.worded(
            "The cells without a bar, the clues among them, form one connected group.",
            "棒のないマスは、数字のマスも含めて全体でひとつながりになります。",
        ),
    ],
    views=[COVERED],
    example="https://pzprxs.vercel.app/p?edamame/5/5/bgbcgcoc",
    clues=[stock.number_clues(0, 4, removable)],
    answer=[LINKS, CIRCLES, ENDS],
    overlays=[GREY_PIECES],
    recipe=Recipe(0.2, (0, 1, 1, 2, 2, 3)),
    departures=[UNMARKED_ENDS],
)
