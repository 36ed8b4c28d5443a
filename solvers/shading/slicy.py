"""SLICY."""

from cspuz.genre import Genre, stock
from cspuz.rules.pieces import joined_tetrominoes, piece_rules
from cspuz.rules.shading import NO_SHADED_2X2, SHADED_CONNECTED
from cspuz.vocabulary.shapes import Polyomino
from urlcodecs.formats.slicy import FORMAT

# Hexagons side by side are two columns apart. The last two surround a vertex, which another rule forbids.
TETRAHEXES = (
    "#.#.#.#",
    "#.#.#./.....#",
    "#.#.../...#.#",
    ".#.#./#...#",
    "...#/#.#./...#",
    "#.#.#/.#...",
    "#.#./.#.#",
)
PIECES = piece_rules(
    "tetrahexes",
    map(Polyomino.from_drawing, TETRAHEXES),
    "The shaded cells of a room form one piece of four joined hexagons.",
    "部屋の黒マスは、六角形4マスがつながったピース1つになります。",
)

GENRE = Genre(
    FORMAT,
    name="SLICY",
    name_ja="SLICY",
    rules=[
        *PIECES,
        SHADED_CONNECTED,
        NO_SHADED_2X2.worded(
            "No three shaded cells meet at a point.", "1つの頂点に集まる3マスをすべて塗ってはいけません。"
        ),
    ],
    shortcuts=[joined_tetrominoes(PIECES)],
    example="https://pedros.works/paper-puzzle-player?W=4x3x3&SIE=4RERDRERERER35RD0UEU&G=slicy",
    clues=[stock.ROOM_WALLS],
    answer=[stock.shading()],
)
