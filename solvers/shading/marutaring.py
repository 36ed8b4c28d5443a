"""Marutaring."""

from collections.abc import Iterator
from itertools import combinations

from cspuz.checking.groups import groups
from cspuz.checking.regions import is_rectangle
from cspuz.genre import Answer, Genre, Model, Recipe, Rule, Violation, stock
from cspuz.genre.facts import open_neighbors
from cspuz.rules.shading import NO_SHADED_2X2, SHADED, SHADED_CONNECTED, SOME_SHADED
from solvers.shading._island_rules import COUNTS, EVERY_ROOM, ISLAND_SIZES
from solvers.shading._shape_rules import two_shaded_beside
from urlcodecs import Puzzle
from urlcodecs.formats.marutaring import FORMAT


def bend_only_at_walls(m: Model, puzzle: Puzzle) -> None:
    """With no 2x2 square, a rectangle is a straight bar."""
    for cell, others in open_neighbors(puzzle).items():
        for a, b in combinations(others, 2):
            if a[0] != b[0] and a[1] != b[1]:
                m.not_all(m.view(SHADED).at((a, cell, b)))


def bent_logs(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for log in groups(answer.view(SHADED), open_neighbors(puzzle)):
        if not is_rectangle(log):
            yield Violation("A group of shaded cells in a room is not a rectangle.", log)


GENRE = Genre(
    FORMAT,
    name="Marutaring",
    name_ja="マルタリング",
    rules=[
        SOME_SHADED,
        two_shaded_beside(
            "two-shaded-beside",
            "Every shaded cell shares sides with exactly two others, so that they form a ring.",
            "どの黒マスもちょうど2つの黒マスと辺で接し、黒マスは輪になります。",
            too_few="The ring has a loose end.",
            too_many="The ring branches.",
        ),
        SHADED_CONNECTED,
        NO_SHADED_2X2,
        Rule(
            "rectangles-in-rooms",
            "The walls cut the shaded cells into rectangles. A room may hold several.",
            "黒マスを境界線で切り分けると、どれも長方形になります。1つの部屋にいくつあってもかまいません。",
            constrain=bend_only_at_walls,
            check=bent_logs,
            assumes=[NO_SHADED_2X2],
        ),
        EVERY_ROOM,
        COUNTS,
    ],
    example="https://pzprxs.vercel.app/p?marutaring/5/5/accr42ech53g",
    clues=[stock.ROOM_WALLS, ISLAND_SIZES],
    answer=[stock.shading()],
    recipe=Recipe(0.08, range(1, 7), layer="number", others={"wall": 0.2}),
)
