"""Heteromino."""

from collections.abc import Mapping, Set
from random import Random
from typing import Any

from cspuz.genre import Answer, Genre, Model, Recipe, Shortcut, View, stock
from cspuz.genre.layouts import Piece
from cspuz.rules.regions import REGIONS
from cspuz.vocabulary.layers import ValueLayer
from cspuz.vocabulary.regions.stencils import Contacts
from cspuz.vocabulary.shapes import polyominoes
from solvers.regions._lettered_pieces import THREE_CELLS, unlike_neighbours
from solvers.regions._named_tilings import tile_by_name
from solvers.regions._pieces_drafts import from_regions
from urlcodecs import Puzzle
from urlcodecs.formats.heteromino import FORMAT
from urlcodecs.geometry import Board, Cell

TROMINOES = dict(enumerate(polyominoes(3, turns=False, flips=False)))


def read_poses(puzzle: Puzzle, answer: Answer) -> dict[Cell, Any]:
    pieces = [region for region in answer.view(REGIONS) if len(region) == 3]
    return {
        cell: [(y - piece[0][0], x - piece[0][1]) for y, x in piece] for piece in pieces for cell in piece
    }


def place_trominoes(m: Model, puzzle: Puzzle) -> ValueLayer:
    contacts = Contacts(unlike=True) if m.presolves(UNLIKE) else None
    return tile_by_name(m.view(REGIONS), TROMINOES, turns=False, contacts=contacts)


POSE_AT = View("poses", place_trominoes, read_poses)
"""The shape of each cell's piece, as it lies. Its variables make every piece a tromino."""


def piece_or_hole(
    board: Board, random: Random, cell: Cell, free: Set[Cell], laid: Mapping[Cell, Piece]
) -> Piece:
    """A lone cell, which becomes a hole, where no piece fits and now and then elsewhere."""
    places = [
        (pose, shape.at(cell[0] - y, cell[1] - x)) for pose, shape in TROMINOES.items() for y, x in shape
    ]
    for pose, cells in random.sample(places, len(places)) if random.random() < 0.7 else ():
        beside = (laid[other][other] for at in cells for other in board.neighbors[at] if other in laid)
        if free >= set(cells) and pose not in beside:
            return dict.fromkeys(cells, pose)
    return {cell: None}


UNLIKE = unlike_neighbours(
    "neighbours-differ-as-they-lie",
    "Pieces that share a side differ in shape, or in the way that they are turned.",
    "形も向きも同じピースどうしは、辺で接してはいけません。",
    POSE_AT,
    THREE_CELLS,
)

GENRE = Genre(
    FORMAT,
    name="Heteromino",
    name_ja="ヘテロミノ",
    rules=[THREE_CELLS, UNLIKE],
    shortcuts=[Shortcut(lambda m, puzzle: m.view(POSE_AT), replaces=[THREE_CELLS])],
    example="https://puzz.link/p?heteromino/5/5/c7b7d7e7b7b77",
    clues=[stock.HOLES],
    answer=[stock.walls(stock.beside_clues(True, "hole"))],
    recipe=Recipe(
        0.2,
        drafting=from_regions(
            piece_or_hole, lambda piece, _: {"hole": dict.fromkeys(piece if len(piece) == 1 else (), True)}
        ),
    ),
)
