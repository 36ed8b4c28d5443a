"""LITS."""

from collections.abc import Iterator

from cspuz.checking.blocks import room_piece_faults, web_faults
from cspuz.genre import Answer, Genre, Model, Recipe, Violation, stock
from cspuz.vocabulary.patterns import no_block
from cspuz.vocabulary.shading.pieces import tetrominoes_in_rooms
from urlcodecs import Puzzle
from urlcodecs.formats.lits import FORMAT


def model(m: Model, puzzle: Puzzle) -> None:
    shaded = m.bools("shaded")
    tetrominoes_in_rooms(shaded, puzzle["wall"], joined=True)
    no_block(shaded)


def checker(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    board, shaded = puzzle.board, answer.marked("shaded")
    yield from room_piece_faults(board, puzzle["wall"], shaded, "shaded")
    yield from web_faults(board, shaded)


GENRE = Genre(
    FORMAT,
    name="LITS",
    name_ja="ＬＩＴＳ",
    rules=(
        "Shade one piece of four joined cells in every room.",
        "The shaded cells form one connected group that covers no whole 2x2 square.",
        "Two pieces that share a side must differ in shape, however they are turned or flipped.",
    ),
    rules_ja=(
        "どの部屋にも、4マスがつながったピースを1つ塗ります。",
        "黒マスは全体でひとつながりになり、2×2をすべて塗ってはいけません。",
        "辺で接するピースどうしは、回転や裏返しで重なる形にはできません。",
    ),
    example="https://puzz.link/p?lits/6/6/kannnaa6g019",
    clues=[stock.ROOM_WALLS],
    answer=[stock.shading()],
    model=model,
    checker=checker,
    recipe=Recipe(0.13),
)
