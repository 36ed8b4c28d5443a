"""Windows."""

from collections.abc import Iterator
from itertools import product

from cspuz.genre import Answer, Genre, Model, Recipe, Rule, Shortcut, Violation, stock
from cspuz.genre.facts import rooms
from cspuz.genre.layouts import ragged_rooms
from cspuz.rules.shading import NO_SHADED_2X2, NO_UNSHADED_2X2, SHADED, SHADED_CONNECTED, UNSHADED
from cspuz.vocabulary.patterns import no_checkerboard
from solvers.shading._circled_shading import CIRCLES_GIVE_COLOURS, SHADING_OF_CIRCLES
from solvers.shading._frame_rule import reach_frame
from solvers.shading._room_groups import connected_in_rooms
from urlcodecs import Puzzle
from urlcodecs.formats.windows import FORMAT


def halve_rooms(m: Model, puzzle: Puzzle) -> None:
    for room, colour in product(rooms(puzzle), (SHADED, UNSHADED)):
        m.at_least(len(room) // 2, m.view(colour).at(room))


def lopsided_rooms(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for room in rooms(puzzle):
        if abs(2 * len(answer.view(SHADED).intersection(room)) - len(room)) > 1:
            yield Violation("A room is not half shaded.", room)


OPEN_TO_FRAME = reach_frame(UNSHADED, "白マス")
# Shading that joined the two sides of a chessboard square would shut in one of its unshaded cells.
NO_CHESSBOARD = Shortcut(
    lambda m, puzzle: no_checkerboard(m.view(SHADED)), assumes=[SHADED_CONNECTED, OPEN_TO_FRAME]
)

GENRE = Genre(
    FORMAT,
    name="Windows",
    name_ja="Windows",
    rules=[
        CIRCLES_GIVE_COLOURS,
        Rule(
            "half-shaded-rooms",
            "Half of each room is shaded. In a room of odd size, the half is rounded up or down.",
            "どの部屋も半分のマスを塗ります。マス数が奇数の部屋では、切り上げても切り捨ててもかまいません。",
            constrain=halve_rooms,
            check=lopsided_rooms,
        ),
        connected_in_rooms(SHADED, "黒マス", inner_walls=False),
        connected_in_rooms(UNSHADED, "白マス", inner_walls=False),
        SHADED_CONNECTED,
        OPEN_TO_FRAME,
        NO_SHADED_2X2,
        NO_UNSHADED_2X2,
    ],
    shortcuts=[NO_CHESSBOARD],
    example="https://pedros.works/paper-puzzle-player?W=5x5&L=w3b2w4&SIE=3RDRRURDR3URRRU8UUU5U5U&G=windows",
    clues=[stock.ROOM_WALLS, stock.circle_clues("white", "black")],
    answer=[SHADING_OF_CIRCLES],
    recipe=Recipe(0.08, layer="circle", layout=ragged_rooms(4)),
)
