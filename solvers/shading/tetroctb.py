"""Tetro Chain-CTB."""

from collections.abc import Iterator

from cspuz.checking.groups import groups
from cspuz.genre import Answer, Genre, Model, Recipe, Rule, Shortcut, Violation, stock
from cspuz.genre.facts import open_neighbors, room_at
from cspuz.genre.layouts import ragged_rooms
from cspuz.rules.rooms import SHADED_IN_ROOM
from cspuz.rules.shading import SOME_SHADED
from solvers.shading._block_places import Quota
from solvers.shading._chains import ONE_CHAIN
from solvers.shading._island_rules import ROOM_COUNTS
from solvers.shading._tetromino_chains import FOUR_CELL_BLOCKS, PIECES, UNLIKE_AT_CORNERS, place_within
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.tetroctb import FORMAT
from urlcodecs.geometry import Edge


def open_edges(puzzle: Puzzle) -> list[Edge]:
    return [edge for edge in puzzle.grid.edges if edge not in puzzle["wall"]]


def cut_by_walls(m: Model, puzzle: Puzzle) -> None:
    """Four cells hang together just if three of the edges between them are open."""
    pieces = m.view(PIECES)
    pieces.forbid(pieces.places.crossing(3, open_edges(puzzle)))


def place_by_rooms(m: Model, puzzle: Puzzle) -> None:
    quotas = [Quota(room_at(puzzle)[cell], n, n) for cell, n in puzzle["number"].items() if n != UNKNOWN]
    place_within(m, quotas, open_edges(puzzle))


def uncut_pieces(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for piece in answer.view(PIECES):
        if len(groups(piece, open_neighbors(puzzle))) == 1:
            yield Violation("A tetromino is not cut by a wall.", piece)


CUT = Rule(
    "cut-by-walls",
    "Walls cut every tetromino into two parts or more.",
    "どのテトロミノも、境界線で2つ以上に分けられます。",
    constrain=cut_by_walls,
    check=uncut_pieces,
    assumes=[FOUR_CELL_BLOCKS],
)

GENRE = Genre(
    FORMAT,
    name="Tetro Chain-CTB",
    name_ja="テトロチェーンＣＴＢ",
    rules=[
        SOME_SHADED,
        FOUR_CELL_BLOCKS,
        CUT,
        SHADED_IN_ROOM,
        UNLIKE_AT_CORNERS,
        ONE_CHAIN,
    ],
    shortcuts=[
        Shortcut(
            place_by_rooms,
            replaces=[CUT],
            assumes=[FOUR_CELL_BLOCKS, SHADED_IN_ROOM, UNLIKE_AT_CORNERS],
            decides=True,
        )
    ],
    example="https://pzprxs.vercel.app/p?tetroctb/5/5/oh2c87083g26g",
    clues=[stock.ROOM_WALLS, ROOM_COUNTS],
    answer=[stock.shading()],
    recipe=Recipe(0.25, range(5), layer="number", layout=ragged_rooms(3)),
)
