"""Statue Park."""

from cspuz.genre import (
    MARKS,
    Genre,
    Model,
    Rule,
    Shortcut,
    stock,
)
from cspuz.rules.bank import BANK_PIECES, bank_shapes, unmatched_blocks
from cspuz.rules.shading import SHADED, UNSHADED_CONNECTED
from solvers.shading._bank import place_bank
from solvers.shading._circled_shading import SHADING_OF_CIRCLES
from urlcodecs import Puzzle
from urlcodecs.formats.statuepark import FORMAT


def place_pieces(m: Model, puzzle: Puzzle, rest_connected: bool = False) -> None:
    place_bank(m.view(SHADED), bank_shapes(m, puzzle), rest_connected=rest_connected)


BANK = Rule(
    "bank",
    "Shade every piece of the bank once, turned or flipped as you like. Pieces may touch only at corners.",
    "バンクのピースをすべて盤面に置いて塗ります。回転や裏返しは自由です。ピースどうしは辺で接してはいけません。",
    constrain=place_pieces,
    check=unmatched_blocks,
)


GENRE = Genre(
    FORMAT,
    name="Statue Park",
    name_ja="Statue Park",
    rules=[
        BANK,
        MARKS.worded(
            "Pieces cover all black circles and no white ones.",
            "黒丸のマスにはピースが乗り、白丸のマスには乗りません。",
        ),
        UNSHADED_CONNECTED,
    ],
    shortcuts=[
        Shortcut(
            lambda m, puzzle: place_pieces(m, puzzle, rest_connected=True),
            replaces=[BANK, UNSHADED_CONNECTED],
        )
    ],
    example="https://puzz.link/p?statuepark/5/5/j0003303i/3/23bg/22u/23f",
    clues=[
        stock.circle_clues("white", "black"),
        BANK_PIECES,
    ],
    answer=[SHADING_OF_CIRCLES],
)
