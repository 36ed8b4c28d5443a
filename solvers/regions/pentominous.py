"""Pentominous."""

from __future__ import annotations

from collections.abc import Mapping, Set
from typing import TYPE_CHECKING

from cspuz.checking.regions import shape_of
from cspuz.genre import Genre, Recipe, looks
from cspuz.genre.layouts import Piece, grown
from cspuz.vocabulary.shapes import PENTOMINOES
from solvers.regions._lettered_pieces import WALL_BESIDE_HOLE, letter_clues, lettered_rules, piece_walls
from solvers.regions._pieces_drafts import from_regions
from urlcodecs.formats.pentominous import FORMAT
from urlcodecs.geometry import Board, Cell

if TYPE_CHECKING:
    from random import Random

RULES, SHORTCUTS = lettered_rules(PENTOMINOES.values(), "pentomino")
LETTERS = {shape_of(shape.cells): letter for letter, shape in enumerate(PENTOMINOES.values())}


def unlike_its_neighbours(
    board: Board, random: Random, cell: Cell, free: Set[Cell], laid: Mapping[Cell, Piece]
) -> Piece | None:
    cells = grown(board, cell, 5, free, random)
    beside = {laid[other][other] for at in cells for other in board.neighbors[at] if other in laid}
    letter = LETTERS.get(shape_of(cells))
    return None if letter is None or letter in beside else dict.fromkeys(cells, letter)


def its_letter(piece: Piece, random: Random) -> Mapping[str, Mapping[Cell, int]]:
    return {"number": dict(random.sample(list(piece.items()), random.randint(1, 2)))}


GENRE = Genre(
    FORMAT,
    name="Pentominous",
    name_ja="ペントミナス",
    rules=RULES,
    shortcuts=SHORTCUTS,
    example="https://puzz.link/p?pentominous/5/5/1iaw5h",
    clues=letter_clues(len(PENTOMINOES), looks.pentomino),
    answer=[piece_walls(RULES)],
    departures=[WALL_BESIDE_HOLE],
    recipe=Recipe(0.17, drafting=from_regions(unlike_its_neighbours, its_letter), planted=True, fewest=0.17),
)
