"""Inverse LITSO."""

from collections.abc import Iterator

from cspuz.checking.blocks import room_piece_faults, web_faults
from cspuz.genre import Answer, Genre, Model, Violation, stock
from cspuz.vocabulary.connectivity import connected
from cspuz.vocabulary.patterns import no_block
from cspuz.vocabulary.shading.pieces import tetrominoes_in_rooms
from urlcodecs import Puzzle
from urlcodecs.formats.invlitso import FORMAT
from urlcodecs.geometry import Cell

# A piece reaches into no more 2x2 squares than this, and the rest of its room is shaded.
SQUARES_A_PIECE = 10


def squares_in(room: set[Cell]) -> int:
    return sum({(y, x + 1), (y + 1, x), (y + 1, x + 1)} <= room for y, x in room)


def model(m: Model, puzzle: Puzzle) -> None:
    shaded, rooms = m.bools("shaded"), puzzle.board.rooms(puzzle["wall"])
    if any(squares_in(set(room)) > SQUARES_A_PIECE for room in rooms if len(room) > SQUARES_A_PIECE):
        m.ensure(False)
        return
    tetrominoes_in_rooms(~shaded, puzzle["wall"], solid=True)
    connected(shaded)
    no_block(shaded)


def checker(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    board, shaded = puzzle.board, answer.marked("shaded")
    yield from room_piece_faults(board, puzzle["wall"], answer.unmarked("shaded"), "unshaded")
    yield from web_faults(board, shaded)


GENRE = Genre(
    FORMAT,
    name="Inverse LITSO",
    name_ja="Inverse LITSO",
    rules=(
        "In every room, shade all but one piece of four joined cells. The piece may be a square.",
        "The shaded cells form one connected group that covers no whole 2x2 square.",
        "Two pieces that share a side must differ in shape, however they are turned or flipped.",
    ),
    rules_ja=(
        "どの部屋でも、4マスがつながったピース1つ（正方形も可）を白く残し、ほかを塗ります。",
        "黒マスは全体でひとつながりになり、2×2をすべて塗ってはいけません。",
        "辺で接するピースどうしは、回転や裏返しで重なる形にはできません。",
    ),
    example="https://puzz.link/p?invlitso/5/5/92d98e22",
    clues=[stock.ROOM_WALLS],
    answer=[stock.shading()],
    model=model,
    checker=checker,
)
