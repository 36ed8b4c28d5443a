"""A loop that slides straight over ice, the layer "tint", and may cross itself there."""

from dataclasses import replace

from cspuz.rules.loops import LOOP
from solvers.loops._crossings import loop_crossing_in, straight_in

LOOP_ON_ICE = replace(
    loop_crossing_in(
        lambda puzzle: puzzle["tint"],
        "Draw a single loop through cell centres. It may cross itself on ice, and enters no other cell "
        "twice.",
        "マスの中心を通る1つの輪を描きます。氷の上では交差できますが、ほかのマスは2度通れません。",
    ),
    constrain=lambda m, puzzle: m.view(LOOP),
)
STRAIGHT_ON_ICE = straight_in(
    "straight-on-ice",
    lambda puzzle: puzzle["tint"],
    "The loop cannot turn on ice.",
    "氷の上では曲がれません。",
    "The loop turns on ice.",
)
