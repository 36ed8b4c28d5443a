"""Sashigane."""

from cspuz.genre import (
    Genre,
    Model,
    Recipe,
    Shortcut,
    Trait,
    stock,
)
from cspuz.rules.counting import counting_with, positive
from cspuz.rules.regions import (
    REGIONS,
    region_size,
)
from solvers.regions._elbow_rules import (
    ARROW_OFF_THE_BOARD,
    ARROWS,
    CIRCLES,
    CIRCLES_AND_ARROWS,
    ELBOWS,
    L_SHAPES,
)
from solvers.regions._sashigane_elbows import size_elbows
from solvers.regions._sashigane_techniques import techniques
from urlcodecs import Puzzle
from urlcodecs.formats.sashigane import FORMAT

SIZES = counting_with(region_size("L", positive), Trait.PLACED).worded(
    "A number in a circle is its L's count of cells.", "丸の中の数字は、そのL字のマス数です。"
)


def arms_add_up(m: Model, puzzle: Puzzle) -> None:
    sizes = {cell: size for cell, size in puzzle["number"].items() if positive(size)}
    size_elbows(m.view(REGIONS), m.view(ELBOWS), sizes)


GENRE = Genre(
    FORMAT,
    name="Sashigane",
    name_ja="さしがね",
    rules=[L_SHAPES, CIRCLES, SIZES, ARROWS],
    shortcuts=[Shortcut(arms_add_up, replaces=[SIZES], assumes=[L_SHAPES, CIRCLES])],
    example="https://puzz.link/p?sashigane/5/5/l.tgnjl54l",
    techniques=techniques,
    clues=CIRCLES_AND_ARROWS,
    answer=[stock.walls()],
    departures=[ARROW_OFF_THE_BOARD],
    recipe=Recipe(0.08, others={"symbol": 0.09}, planted=True),
    difficulty_scale=1.1,
)
