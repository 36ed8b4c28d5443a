"""The rules of genres whose unshaded cells form an island round each number."""

from cspuz.genre import Shortcut
from cspuz.rules.blocks import UNSHADED_BLOCKS, block_size, one_clue_each

ONE_CLUE_PER_ISLAND = one_clue_each("one-clue-per-area", UNSHADED_BLOCKS, "island", "シマ").worded(
    "Unshaded cells that share sides form islands. Each holds exactly one clue.",
    "辺でつながった白マスをシマと呼びます。どのシマも、ヒントをちょうど1つ含みます。",
)
ISLAND_SIZE = block_size(UNSHADED_BLOCKS, "island", "シマ")
SIZED_ISLANDS = Shortcut(
    lambda m, puzzle: m.view(UNSHADED_BLOCKS).one_clue_each(puzzle["number"]),
    replaces=[ONE_CLUE_PER_ISLAND, ISLAND_SIZE],
)
"""A cell belongs only to an island that can reach it."""
