"""Cave."""

from collections.abc import Iterator

from cspuz.checking.groups import groups
from cspuz.genre import MARKS, Answer, Genre, Recipe, Rule, Shortcut, Violation, removable, stock
from cspuz.rules.shading import SHADED, SOME_SHADED, UNSHADED_CONNECTED
from cspuz.rules.sight import CELLS_IN_SIGHT
from cspuz.vocabulary.connectivity import reach
from cspuz.vocabulary.patterns import no_checkerboard
from urlcodecs import Puzzle
from urlcodecs.formats.cave import FORMAT


def shut_in(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    grid = puzzle.grid
    for block in filter(set(grid.rim).isdisjoint, groups(answer.view(SHADED), grid.neighbors)):
        yield Violation("A group of shaded cells does not reach the frame.", block)


REACH_FRAME = Rule(
    "shaded-reach-frame",
    "Every group of shaded cells touches the frame.",
    "黒マスのかたまりは、どれも外周に接します。",
    constrain=lambda m, puzzle: reach(m.view(SHADED), puzzle.grid.rim),
    check=shut_in,
)


GENRE = Genre(
    FORMAT,
    name="Cave",
    name_ja="バッグ",
    rules=[
        SOME_SHADED,
        MARKS.worded("Clues are never shaded.", "ヒントのマスは塗れません。"),
        UNSHADED_CONNECTED,
        REACH_FRAME,
        CELLS_IN_SIGHT,
    ],
    shortcuts=[
        Shortcut(lambda m, puzzle: no_checkerboard(m.view(SHADED)), assumes=[UNSHADED_CONNECTED, REACH_FRAME])
    ],
    example="https://puzz.link/p?cave/5/5/g3l5l6g5h34h2",
    clues=[stock.number_clues(2, stock.cross_size, removable)],
    answer=[stock.shading(stock.on_clues(False, "number"))],
    recipe=Recipe(0.2, range(2, 13)),
)
