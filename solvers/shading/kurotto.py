"""Kurotto."""

from cspuz.genre import Genre, Recipe, Shortcut, hideable, looks, stock
from cspuz.rules.blocks import BLOCKS_BESIDE
from cspuz.rules.shading import CIRCLES_UNSHADED, SOME_SHADED
from solvers.shading._grown_blocks import settle_blocks_beside
from urlcodecs.formats.kurotto import FORMAT
from urlcodecs.puzzle import UNKNOWN

GENRE = Genre(
    FORMAT,
    name="Kurotto",
    name_ja="クロット",
    rules=[
        SOME_SHADED,
        CIRCLES_UNSHADED,
        BLOCKS_BESIDE.worded(
            "Shaded cells that share sides form blocks. The sizes of the blocks directly beside a number "
            "add up to it; an empty circle allows any total.",
            "辺でつながった黒マスをブロックと呼びます。"
            "数字は、その丸に辺で接するブロックのマス数の合計です。数字のない丸はいくつでもかまいません。",
        ),
    ],
    shortcuts=[
        Shortcut(settle_blocks_beside, replaces=[BLOCKS_BESIDE], assumes=[CIRCLES_UNSHADED], decides=True)
    ],
    example="https://puzz.link/p?kurotto/5/5/g2l422g2g1h3l3",
    clues=[stock.number_clues(0, stock.area, hideable, look=looks.circled_number)],
    answer=[stock.shading(stock.on_clues(False, "number"))],
    recipe=Recipe(
        0.26,
        marked=0.4,
        shares={0: 5, 1: 19, 2: 18, 3: 13, 4: 9, 5: 7, 6: 4, 7: 3, 8: 1, 9: 2, 10: 1, UNKNOWN: 17},
    ),
)
