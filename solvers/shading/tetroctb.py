"""Tetro Chain-CTB."""

from collections.abc import Iterator

from cspuz.checking.groups import groups
from cspuz.genre import Answer, Genre, Model, Recipe, Rule, Violation, stock
from cspuz.genre.facts import open_neighbors
from cspuz.genre.layouts import ragged_rooms
from cspuz.rules.rooms import SHADED_IN_ROOM
from cspuz.rules.shading import SOME_SHADED
from solvers.shading._chains import ONE_CHAIN
from solvers.shading._island_rules import ROOM_COUNTS
from solvers.shading._tetromino_chains import FOUR_CELL_BLOCKS, PIECES, UNLIKE_AT_CORNERS
from urlcodecs import Puzzle
from urlcodecs.formats.tetroctb import FORMAT


def cut_by_walls(m: Model, puzzle: Puzzle) -> None:
    """Four cells hang together just if three of the edges between them are open."""
    m.view(PIECES).cross_fewer_than(3, [edge for edge in puzzle.grid.edges if edge not in puzzle["wall"]])


def uncut_pieces(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for piece in answer.view(PIECES):
        if len(groups(piece, open_neighbors(puzzle))) == 1:
            yield Violation("A tetromino is not cut by a wall.", piece)


GENRE = Genre(
    FORMAT,
    name="Tetro Chain-CTB",
    name_ja="テトロチェーンＣＴＢ",
    rules=[
        SOME_SHADED,
        FOUR_CELL_BLOCKS,
        Rule(
            "cut-by-walls",
            "Walls cut every tetromino into two parts or more.",
            "どのテトロミノも、境界線で2つ以上に分けられます。",
            constrain=cut_by_walls,
            check=uncut_pieces,
            assumes=[FOUR_CELL_BLOCKS],
        ),
        SHADED_IN_ROOM,
        UNLIKE_AT_CORNERS,
        ONE_CHAIN,
    ],
    example="https://pzprxs.vercel.app/p?tetroctb/5/5/oh2c87083g26g",
    clues=[stock.ROOM_WALLS, ROOM_COUNTS],
    answer=[stock.shading()],
    recipe=Recipe(0.25, range(5), layer="number", layout=ragged_rooms(3)),
)
