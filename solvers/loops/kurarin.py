"""Kurarin."""

from cspuz.genre import Genre, Recipe, stock
from cspuz.rules.loop_and_shading import loop_through_unshaded, shaded_or_loop
from cspuz.rules.loops import SINGLE_LOOP
from cspuz.rules.majority_dots import DOTS, MAJORITY_DOTS
from urlcodecs.formats.kurarin import FORMAT

GENRE = Genre(
    FORMAT,
    name="Kurarin",
    name_ja="クラリン",
    rules=[SINGLE_LOOP, shaded_or_loop(), MAJORITY_DOTS],
    views=loop_through_unshaded(),
    example="https://pzprxs.vercel.app/p?kurarin/5/5/4hcg3h2hcs2k2l1h",
    clues=[DOTS],
    answer=[stock.shading(), stock.links()],
    recipe=Recipe(0.25, ("white", "white", "grey", "grey", "black")),
)
