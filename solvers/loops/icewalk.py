"""Ice Walk."""

from cspuz.genre import Genre, Recipe, looks, stock
from cspuz.rules.loops import LOOP_VISITS_ALL
from cspuz.vocabulary.lines.crossings import crossing_loop
from solvers.loops._ice import LOOP_ON_ICE, STRAIGHT_ON_ICE
from solvers.loops._walks import VISIT_NUMBERS, loop_view, step_by_step, walk_lengths
from urlcodecs.formats.icewalk import FORMAT

LENGTHS = walk_lengths("ice", "数字は、そこで輪が氷に乗らずに続けて通るマスの数です。")


GENRE = Genre(
    FORMAT,
    name="Ice Walk",
    name_ja="アイスウォーク",
    rules=[
        LOOP_ON_ICE,
        STRAIGHT_ON_ICE,
        VISIT_NUMBERS,
        LENGTHS,
        LOOP_VISITS_ALL.when("f"),
    ],
    views=[loop_view(crossing_loop)],
    shortcuts=[step_by_step(LENGTHS)],
    example="https://puzz.link/p?icewalk/5/5/043d2l8h4h1r",
    clues=stock.terrain_clues(looks.ice),
    answer=[stock.links()],
    recipe=Recipe(0.25, range(1, 12), layer="number", others={"tint": 0.3}, planted=True, fewest=0.12),
)
