"""Sashikabe."""

from collections.abc import Iterator
from dataclasses import replace

from cspuz.genre import Answer, Genre, Model, Recipe, Shortcut, Trait, View, Violation, stock
from cspuz.rules.blocks import UNSHADED_BLOCKS, block_size
from cspuz.rules.counting import counting_with, positive
from cspuz.rules.shading import CLUES_UNSHADED, NO_SHADED_2X2, SHADED, SHADED_CONNECTED, UNSHADED
from cspuz.vocabulary.regions.division import Division
from cspuz.vocabulary.regions.found import WHOLE, FoundRegions
from solvers.regions._elbow_rules import ARROWS, CIRCLES, CIRCLES_AND_ARROWS, ELBOWS, L_SHAPES, bends_of
from solvers.regions._sashigane_elbows import elbows, size_elbows
from urlcodecs import Puzzle
from urlcodecs.formats.sashikabe import FORMAT

ISLANDS: View[Division, None] = View(
    "islands", lambda m, puzzle: FoundRegions.of_parts({WHOLE: m.view(UNSHADED)}).division
)
UNSHADED_ELBOWS = replace(
    ELBOWS,
    build=lambda m, puzzle: elbows(m.view(ISLANDS), m.known("bends"), m.known("ends"), m.view(SHADED)),
    read=lambda puzzle, answer: bends_of(answer.view(UNSHADED_BLOCKS)),
)


def other_shapes(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for block in answer.view(UNSHADED_BLOCKS):
        if block[0] not in answer.view(ELBOWS):
            yield Violation("A block of unshaded cells is not an L.", block)


def arms_add_up(m: Model, puzzle: Puzzle) -> None:
    sizes = {cell: size for cell, size in puzzle["number"].items() if positive(size)}
    size_elbows(m.view(ISLANDS), m.view(ELBOWS), sizes)


L_ISLANDS = replace(L_SHAPES, check=other_shapes, offers=()).worded(
    "Shade cells so that every block of unshaded cells is an L, one cell wide.",
    "マスを塗って、白マスのかたまりをすべて幅1マスのL字形にします。",
)
SIZES = counting_with(block_size(UNSHADED_BLOCKS, "L", "L字", positive), Trait.PLACED).worded(
    "A number in a circle is its L's count of cells.", "丸の中の数字は、そのL字のマス数です。"
)

GENRE = Genre(
    FORMAT,
    name="Sashikabe",
    name_ja="Sashikabe",
    rules=[
        L_ISLANDS,
        CLUES_UNSHADED,
        CIRCLES,
        SIZES,
        ARROWS,
        SHADED_CONNECTED,
        NO_SHADED_2X2,
    ],
    shortcuts=[Shortcut(arms_add_up, replaces=[SIZES], assumes=[L_ISLANDS, CIRCLES])],
    views=[UNSHADED_ELBOWS],
    example="https://pzprxs.vercel.app/p?sashikabe/6/6/jlhx4zk",
    clues=CIRCLES_AND_ARROWS,
    answer=[stock.shading(stock.on_clues(False, "number", "symbol"))],
    recipe=Recipe(0.05, others={"symbol": 0.07}, planted=True),
)
