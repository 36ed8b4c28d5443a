"""Hamle Paths."""

from __future__ import annotations

from typing import TYPE_CHECKING

from cspuz.checking.groups import adjacent_pairs
from cspuz.genre import Drafting, Genre, Recipe, Rule, hideable, looks, stock
from cspuz.rules.shading import all_but, one_group
from cspuz.vocabulary.patterns import not_adjacent
from solvers.lines._moving import DESTINATIONS, RESTING, SOME_MOVE
from solvers.lines._sliding import DISTANCES, slides, with_a_piece_moved, with_distances
from urlcodecs import Puzzle
from urlcodecs.formats.hamlepaths import FORMAT
from urlcodecs.geometry import Cell

if TYPE_CHECKING:
    from random import Random


UNCOVERED = all_but(RESTING, "uncovered")

APART = Rule(
    "squares-apart",
    "In the end, no two black squares share a side.",
    "動かしたあと、黒マスどうしは辺で接しません。",
    constrain=lambda m, puzzle: not_adjacent(m.view(RESTING)),
    check=lambda puzzle, answer: adjacent_pairs(puzzle.board, answer.view(RESTING).keys(), "black"),
)
CONNECTED = one_group(UNCOVERED, "uncovered", "白マス").worded(
    "In the end, the cells without a black square form one connected group.",
    "動かしたあと、黒マスのないマスは全体でひとつながりになります。",
)


def scattered_squares(blank: Puzzle, wanted: int, random: Random) -> Puzzle:
    board, ends = blank.board, set[Cell]()
    for cell in random.sample(board.cells, len(board.cells)):
        if (
            len(ends) < wanted
            and ends.isdisjoint(board.neighbors[cell])
            and len(board.rooms((), {cell, *ends})) == 1
        ):
            ends.add(cell)
    return with_distances(blank, sorted(ends), random)


GENRE = Genre(
    FORMAT,
    name="Hamle Paths",
    name_ja="Hamle Paths",
    rules=[slides("black square", "黒マス"), DISTANCES, APART, CONNECTED, SOME_MOVE],
    example="https://pzprxs.vercel.app/p?hamlepaths/5/5/g01i.g.i2m1h.g",
    clues=[stock.number_clues(0, stock.longer_side, hideable, look=looks.block)],
    answer=[stock.links()],
    overlays=[DESTINATIONS],
    recipe=Recipe(0.28, drafting=Drafting(scattered_squares, with_a_piece_moved)),
)
