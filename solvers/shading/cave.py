"""Cave."""

from cspuz.genre import Genre, Recipe, Shortcut, removable, stock
from cspuz.rules.shading import CLUES_UNSHADED, SHADED, SOME_SHADED, UNSHADED_CONNECTED
from cspuz.rules.sight import CELLS_IN_SIGHT, SIGHTS_TOGETHER
from cspuz.vocabulary.patterns import no_checkerboard
from solvers.shading._frame_rule import reach_frame
from urlcodecs.formats.cave import FORMAT

REACH_FRAME = reach_frame(SHADED, "黒マス")

GENRE = Genre(
    FORMAT,
    name="Cave",
    name_ja="バッグ",
    rules=[
        SOME_SHADED,
        CLUES_UNSHADED,
        UNSHADED_CONNECTED,
        REACH_FRAME,
        CELLS_IN_SIGHT,
    ],
    shortcuts=[
        SIGHTS_TOGETHER,
        Shortcut(
            lambda m, puzzle: no_checkerboard(m.view(SHADED)), assumes=[UNSHADED_CONNECTED, REACH_FRAME]
        ),
    ],
    example="https://puzz.link/p?cave/5/5/g3l5l6g5h34h2",
    clues=[stock.number_clues(2, stock.cross_size, removable)],
    answer=[stock.shading(stock.on_clues(False, "number"))],
    recipe=Recipe(0.2, range(2, 13)),
)
