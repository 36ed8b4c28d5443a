"""Pipelink Returns."""

from dataclasses import replace

from cspuz.genre import Genre, Recipe, puzzle_fact, stock
from cspuz.genre.layouts import scattered
from cspuz.rules.loops import LOOP_VISITS_ALL
from solvers.loops._crossings import crossing_view, loop_crossing_in, straight_in
from solvers.loops._pipes import FOLLOW_PIECES, LINKS, PIECE_CLUES
from urlcodecs import Puzzle
from urlcodecs.formats.pipelinkr import FORMAT
from urlcodecs.geometry import Cell


@puzzle_fact
def crossings(puzzle: Puzzle) -> dict[Cell, None]:
    return dict.fromkeys(
        [*puzzle["circle"], *(cell for cell, piece in puzzle["piece"].items() if piece == "cross")]
    )


GENRE = Genre(
    FORMAT,
    name="Pipelink Returns",
    name_ja="帰ってきたパイプリンク",
    rules=[
        loop_crossing_in(
            crossings,
            "Draw a single loop through cell centres. It may cross itself only in a circle or a given cross.",
            "マスの中心を通る1つの輪を描きます。交差できるのは、丸のマスと、最初から十字があるマスだけです。",
        ),
        straight_in(
            "straight-in-circles",
            crossings,
            "The loop cannot turn in those cells.",
            "それらのマスでは曲がれません。",
            "The loop turns in a circle or a cross.",
        ),
        LOOP_VISITS_ALL,
        FOLLOW_PIECES,
    ],
    views=[crossing_view(crossings)],
    example="https://puzz.link/p?pipelinkr/5/5/j0k0o0kei",
    clues=[
        replace(PIECE_CLUES, loosen=lambda piece: piece if piece == "cross" else None),
        stock.circle_clues("white", loosen=None),
    ],
    answer=[LINKS],
    recipe=Recipe(0.05, layout=scattered("circle", 0.15, ["white"])),
)
