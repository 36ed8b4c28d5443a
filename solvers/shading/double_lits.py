"""Double LITS."""

from cspuz.genre import Genre, stock
from cspuz.rules.pieces import joined_tetrominoes, piece_rules
from cspuz.rules.shading import NO_SHADED_2X2, SHADED_CONNECTED
from cspuz.vocabulary.shapes import TETROMINOES
from urlcodecs.formats.double_lits import FORMAT

PIECES = piece_rules(
    "two-tetrominoes",
    TETROMINOES.values(),
    "The shaded cells of a room form two pieces of four joined cells, which may touch only at corners.",
    "部屋の黒マスは、4マスがつながったピース2つになります。その2つは辺で接してはいけません。",
    per_room=2,
)


GENRE = Genre(
    FORMAT,
    name="Double LITS",
    name_ja="Double LITS",
    rules=[*PIECES, SHADED_CONNECTED, NO_SHADED_2X2],
    shortcuts=[joined_tetrominoes(PIECES, per_room=2)],
    example="https://pedros.works/paper-puzzle-player?W=6x6&SIE=21URUULURRULU&G=lits&V=double",
    clues=[stock.ROOM_WALLS],
    answer=[stock.shading()],
)
