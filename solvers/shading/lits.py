"""LITS."""

from cspuz.genre import Genre, Recipe, stock
from cspuz.rules.pieces import joined_tetrominoes, piece_rules
from cspuz.rules.shading import NO_SHADED_2X2, SHADED_CONNECTED
from cspuz.vocabulary.shapes import TETROMINOES
from solvers.shading._lits_techniques import techniques
from urlcodecs.formats.lits import FORMAT

PIECES = piece_rules(
    "tetrominoes",
    TETROMINOES.values(),
    "The shaded cells of a room form one piece of four joined cells.",
    "部屋の黒マスは、4マスがつながったピース1つになります。",
)


GENRE = Genre(
    FORMAT,
    name="LITS",
    name_ja="ＬＩＴＳ",
    rules=[*PIECES, SHADED_CONNECTED, NO_SHADED_2X2],
    shortcuts=[joined_tetrominoes(PIECES)],
    example="https://puzz.link/p?lits/6/6/kannnaa6g019",
    techniques=techniques,
    clues=[stock.ROOM_WALLS],
    answer=[stock.shading()],
    recipe=Recipe(0.13),
    difficulty_scale=1.2,
)
