"""Arukone. A URL may have more pairs than there are letters: those are shown as numbers."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from cspuz.genre import Drafting, Genre, Recipe, domains, looks, stock
from solvers.lines._pair_rules import EQUAL_ENDS, EVERY_CELL, JOINED_PAIRS, PAIRS, SOME_PATH
from solvers.lines._random_paths import paths_apart
from urlcodecs import Puzzle
from urlcodecs.formats.arukone import FORMAT

if TYPE_CHECKING:
    from random import Random

_LETTERS = 52
_LAYOUTS_TRIED = 12


def random_pairs(blank: Puzzle, wanted: int, random: Random) -> Puzzle | None:
    """The ends of the fewest paths that were found to cover the board."""
    tries = (paths_apart(blank.grid, len(blank.board.cells), random) for _ in range(_LAYOUTS_TRIED))
    paths = min((paths for paths in tries if min(map(len, paths)) > 1), key=len, default=[])
    letters = {path[end]: letter for letter, path in enumerate(paths, 1) for end in (0, -1)}
    return replace(blank, clues={"number": letters}) if 0 < len(paths) <= _LETTERS else None


GENRE = Genre(
    FORMAT,
    name="Arukone",
    name_ja="アルコネ",
    rules=[
        PAIRS.worded(
            "Join all letters in pairs with paths through the centres of cells. No cell is used twice, and "
            "no path runs through a letter.",
            "すべての文字を2つずつ、マスの中心を通る線でつなぎます。同じマスは2度通れず、文字のマスは通り抜けられません。",
        ),
        EQUAL_ENDS.worded(
            "A path joins equal letters. ? pairs with ?.",
            "線は同じ文字どうしをつなぎます。?は?とつなぎます。",
        ),
        SOME_PATH,
        EVERY_CELL.unless("e"),
    ],
    flags={"e": "Cells may stay unused."},
    shortcuts=[JOINED_PAIRS],
    example="https://puzz.link/p?arukone/5/5/h3g2g1h3g21r",
    clues=[stock.number_clues(1, 26, None, look=looks.letter, legal=domains.numbers(1, unknown=True))],
    answer=[stock.links()],
    recipe=Recipe(0.2, drafting=Drafting(random_pairs, lambda *_: None)),
)
