"""Hakoiri-masashi."""

from cspuz.genre import Genre, Recipe, stock
from cspuz.genre.layouts import ragged_rooms
from cspuz.rules.equal_values import equals_apart, touching_pairs
from cspuz.rules.objects import objects
from cspuz.rules.shading import one_group
from solvers.objects._three_shapes import GIVEN_SHAPES, ONE_OF_EACH, placed_shapes
from urlcodecs.formats.hakoiri import FORMAT

GENRE = Genre(
    FORMAT,
    name="Hakoiri-masashi",
    name_ja="はこいり○△□",
    rules=[
        ONE_OF_EACH,
        equals_apart(
            "symbol",
            "empty",
            "Equal shapes never touch, not even at a corner.",
            "同じ記号どうしは、縦・横・斜めに隣り合いません。",
            fault="Two equal shapes touch.",
            pairs=touching_pairs,
            name="equals-never-touch",
        ),
        one_group(objects("symbol", name="filled", empty="empty"), "filled", "記号のマス"),
    ],
    example="https://puzz.link/p?hakoiri/5/5/gh28f078d3h2b3f32",
    clues=[stock.ROOM_WALLS, GIVEN_SHAPES],
    answer=[placed_shapes("empty")],
    recipe=Recipe(0.12, layer="symbol", layout=ragged_rooms(6)),
)
