"""The rules of LITS, which hold on hexagons too, and with more than one piece in a room."""

from collections.abc import Iterator

from cspuz.checking.blocks import room_piece_faults, web_faults
from cspuz.genre import Answer, Model, Violation
from cspuz.vocabulary.patterns import no_block
from cspuz.vocabulary.shading.pieces import tetrominoes_in_rooms
from urlcodecs import Puzzle


def model(m: Model, puzzle: Puzzle, per_room: int = 1) -> None:
    shaded = m.bools("shaded")
    tetrominoes_in_rooms(shaded, puzzle["wall"], per_room=per_room, joined=True)
    no_block(shaded)


def checker(puzzle: Puzzle, answer: Answer, per_room: int = 1) -> Iterator[Violation]:
    board, shaded = puzzle.board, answer.marked("shaded")
    yield from room_piece_faults(board, puzzle["wall"], shaded, "shaded", per_room=per_room)
    yield from web_faults(board, shaded)
