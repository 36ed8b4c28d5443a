"""Inverse LITSO."""

from cspuz.genre import Genre, Model, Shortcut, stock
from cspuz.genre.facts import rooms
from cspuz.rules.pieces import piece_rules
from cspuz.rules.shading import NO_SHADED_2X2, SHADED_CONNECTED, UNSHADED
from cspuz.vocabulary.shading.pieces import tetrominoes_in_rooms
from cspuz.vocabulary.shapes import TETROMINOES
from urlcodecs import Puzzle
from urlcodecs.formats.invlitso import FORMAT
from urlcodecs.geometry import Cell

PIECES = piece_rules(
    "unshaded-tetrominoes",
    TETROMINOES.values(),
    "Shade all of a room but one piece of four joined cells. The piece may be a square.",
    "部屋ごとに、4マスがつながったピース1つ（正方形も可）を白く残し、ほかを塗ります。",
    cells=UNSHADED,
)

# A piece reaches into no more 2x2 squares than this, and the rest of its room is shaded.
SQUARES_A_PIECE = 10


def squares_in(room: set[Cell]) -> int:
    return sum({(y, x + 1), (y + 1, x), (y + 1, x + 1)} <= room for y, x in room)


def tetrominoes(m: Model, puzzle: Puzzle) -> None:
    if any(squares_in(set(room)) > SQUARES_A_PIECE for room in rooms(puzzle) if len(room) > SQUARES_A_PIECE):
        m.ensure(False)
    else:
        tetrominoes_in_rooms(m.view(UNSHADED), puzzle["wall"], solid=True, rooms=rooms(puzzle))


GENRE = Genre(
    FORMAT,
    name="Inverse LITSO",
    name_ja="Inverse LITSO",
    rules=[*PIECES, SHADED_CONNECTED, NO_SHADED_2X2],
    shortcuts=[Shortcut(tetrominoes, replaces=PIECES, assumes=[NO_SHADED_2X2])],
    example="https://puzz.link/p?invlitso/5/5/92d98e22",
    clues=[stock.ROOM_WALLS],
    answer=[stock.shading()],
)
