"""Parquet."""

from collections import Counter
from collections.abc import Iterator, Set
from dataclasses import replace
from random import Random

from cspuz.drawing.figures import Figure
from cspuz.drawing.figures.figure import Mark, Ruling, Stamp
from cspuz.genre import (
    Answer,
    ClueLayer,
    Genre,
    Glyph,
    Model,
    Place,
    Recipe,
    Rule,
    Violation,
    puzzle_fact,
    stock,
)
from cspuz.genre.facts import room_at, rooms
from cspuz.genre.layouts import any_pieces
from cspuz.rules.rooms import every_room
from cspuz.rules.shading import SHADED, SHADED_CONNECTED, no_cycles
from solvers.shading._fitted_rooms import fitted_rooms
from solvers.shading._whole_tiles import whole_tiles
from urlcodecs import Grid, Puzzle
from urlcodecs.formats.parquet import FORMAT
from urlcodecs.geometry import Cell


def paint_seam(stamp: Stamp) -> None:
    stamp.pen.lines([[(y, x) for x, y in stamp.ends]], stamp.ink, 0.035)


def seam_text(mark: Mark) -> tuple[str, str]:
    (y, _), (other_y, _) = mark.position
    return ("┊", ":") if y == other_y else ("┈┈┈", "...")


SEAM = Figure("thin-wall", seam_text, paint_seam, ruling=Ruling.DASHED)


@puzzle_fact
def tiles(puzzle: Puzzle) -> list[list[Cell]]:
    return puzzle.board.rooms([*puzzle["wall"], *puzzle["seam"]])


def one_tile_at_most(m: Model, puzzle: Puzzle) -> None:
    firsts = {tile[0] for tile in tiles(puzzle)}
    for room in rooms(puzzle):
        m.at_most(1, m.view(SHADED).at(filter(firsts.__contains__, room)))


def crowded_rooms(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    shaded = Counter(
        room_at(puzzle)[tile[0]][0] for tile in filter(answer.view(SHADED).issuperset, tiles(puzzle))
    )
    for room in rooms(puzzle):
        if shaded[room[0]] > 1:
            yield Violation("A room has more than one shaded tile.", room)


def rooms_from_tiles(grid: Grid, cells: Set[Cell], shaded: Set[Cell], random: Random) -> list[list[Cell]]:
    """Cuts the shaded cells into tiles, and lets a room grow from each."""
    pieces = any_pieces(grid, cells & shaded, (1, 2, 3), random)
    room = {cell: piece for piece in pieces for cell in piece}
    while claims := [(b, room[a]) for a in room for b in grid.neighbors[a] if b in cells and b not in room]:
        cell, piece = random.choice(claims)
        room[cell] = piece
        piece.append(cell)
    return pieces


def with_seams(puzzle: Puzzle, shaded: Set[Cell], random: Random) -> Puzzle:
    seams = [
        (a, b)
        for a, b in puzzle.grid.edges
        if (a in shaded) != (b in shaded) and (a, b) not in puzzle["wall"]
    ]
    return replace(puzzle, clues={**puzzle.clues, "seam": dict.fromkeys(seams, True)})


WHOLE_TILES = whole_tiles(tiles, "tile", "タイル").worded(
    "Thick lines bound rooms, and thin ones part those into tiles. Shade each tile wholly or not at all.",
    "太線で囲まれた部屋は、細線でタイルに分かれています。どのタイルも、すべて塗るか、まったく塗らないかのどちらかです。",
)

GENRE = Genre(
    FORMAT,
    name="Parquet",
    name_ja="Parquet",
    rules=[
        WHOLE_TILES,
        every_room(SHADED, "shaded tile", "塗ったタイル"),
        Rule(
            "one-tile-per-room",
            "No room has two shaded tiles.",
            "1つの部屋で塗るタイルは、1つだけです。",
            constrain=one_tile_at_most,
            check=crowded_rooms,
            assumes=[WHOLE_TILES],
        ),
        SHADED_CONNECTED,
        no_cycles("no-shaded-cycles", SHADED, "黒マス"),
    ],
    example="https://puzz.link/p?parquet/5/5/6311164631457424043163600",
    clues=[
        stock.ROOM_WALLS,
        ClueLayer("seam", Place.EDGE, lambda _: Glyph(shape=SEAM), (True,), alone=True, name_ja="細線"),
    ],
    answer=[stock.shading()],
    recipe=Recipe(0.3, drafting=fitted_rooms(rooms_from_tiles, with_seams)),
)
