"""Kropki Pairs."""

from cspuz.genre import ClueLayer, Genre, Place, domains, looks, removable, stock
from cspuz.rules.digits import LATIN_SQUARE, digits_up_to
from solvers.numbers._kropki_dots import BLACK_DOTS, WHITE_DOTS
from urlcodecs.formats.kropki_pairs import FORMAT

GENRE = Genre(
    FORMAT,
    name="Kropki Pairs",
    name_ja="Kropki Pairs",
    rules=[
        digits_up_to(
            stock.longer_side,
            "Fill the white cells with numbers from 1 up to the board's longer side.",
            "白マスに、1から盤面の長い辺の長さまでの数字を入れます。",
            fault="A number is larger than the board.",
        ),
        *LATIN_SQUARE,
        WHITE_DOTS,
        BLACK_DOTS.worded(
            "A black dot joins a number to its double. Where there is no dot, anything goes.",
            "黒丸をはさむ数字は、一方が他方の2倍です。丸のない所には制限がありません。",
        ),
    ],
    example="https://pedros.works/paper-puzzle-player?W=5x5&L=(3)12&L-E=w0w3w8b2w11b2w6w2b5&G=kropki-pairs",
    clues=[
        stock.HOLES,
        stock.given_digits(stock.longer_side, domains.numbers(1)),
        ClueLayer("dot", Place.EDGE, looks.dot, ("white", "black"), removable),
    ],
    answer=[stock.digits(stock.longer_side)],
)
