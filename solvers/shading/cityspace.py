"""City Space."""

from cspuz.genre import Genre, Recipe, Rule, removable, stock
from cspuz.rules.blocks import SHADED_BLOCKS
from cspuz.rules.shading import CLUES_UNSHADED, NO_CYCLES, SHADED, SOME_SHADED, UNSHADED_CONNECTED
from cspuz.rules.sight import CELLS_IN_SIGHT, SIGHTS_TOGETHER
from solvers.shading._shape_rules import BARS, each_block, no_lone_cells
from urlcodecs.formats.cityspace import FORMAT

GENRE = Genre(
    FORMAT,
    name="City Space",
    name_ja="City Space",
    rules=[
        SOME_SHADED,
        CLUES_UNSHADED,
        BARS,
        Rule(
            "no-lone-shaded",
            "Every bar is at least two cells long.",
            "どの棒も、長さは2マス以上です。",
            constrain=lambda m, puzzle: no_lone_cells(m.view(SHADED)),
            check=each_block(SHADED_BLOCKS, lambda block: len(block) > 1, "A shaded cell stands alone."),
        ),
        UNSHADED_CONNECTED,
        NO_CYCLES,
        CELLS_IN_SIGHT,
    ],
    shortcuts=[SIGHTS_TOGETHER],
    example="https://pzprxs.vercel.app/p?cityspace/5/5/i6g2t2i2",
    clues=[stock.number_clues(2, stock.cross_size, removable)],
    answer=[stock.shading(stock.on_clues(False, "number"))],
    recipe=Recipe(0.1, range(2, 11)),
)
