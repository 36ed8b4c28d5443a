"""Canal View."""

from cspuz.checking.sight import count_in_sight
from cspuz.genre import Genre, Recipe, hideable, stock
from cspuz.rules.counting import counting
from cspuz.rules.shading import NO_SHADED_2X2, SHADE_NO_CLUE, SHADED, SHADED_CONNECTED
from cspuz.vocabulary.sightlines import sees
from solvers.shading._early_slopes import early_slopes
from urlcodecs.formats.canal import FORMAT

SHADED_IN_SIGHT = counting(
    "shaded-in-sight",
    "A number counts the shaded cells that follow it without a gap, up, down, left and right together.",
    "数字は、そのマスから上下左右にまっすぐ続く黒マスの数の合計です。",
    # `sees` counts the number's own cell too.
    require=lambda m, puzzle, cell, count, when: sees(m.view(SHADED), {cell: count + 1}, when=when),
    measure=lambda puzzle, answer, cell: count_in_sight(answer.view(SHADED), cell),
    most=lambda puzzle, cell: stock.cross_size(puzzle) - 1,
    fault="A number is not the count of shaded cells that it sees.",
)

GENRE = Genre(
    FORMAT,
    name="Canal View",
    name_ja="Canal View",
    rules=[
        SHADE_NO_CLUE,
        SHADED_CONNECTED,
        NO_SHADED_2X2,
        SHADED_IN_SIGHT,
    ],
    shortcuts=[early_slopes(SHADED_CONNECTED, SHADED, thin=True)],
    example="https://puzz.link/p?canal/6/6/n6j5h4h2l4h5l",
    clues=[stock.number_clues(0, lambda puzzle: stock.cross_size(puzzle) - 1, hideable)],
    answer=[stock.shading(stock.on_clues(False, "number"))],
    recipe=Recipe(0.18, range(10), marked=0.9),
)
