"""Bonsan."""

from __future__ import annotations

from typing import TYPE_CHECKING

from cspuz.genre import Drafting, Genre, Recipe, hideable, looks, stock
from solvers.lines._moving import DESTINATIONS, SOME_MOVE
from solvers.lines._sliding import DISTANCES, slides, with_a_piece_moved, with_distances
from solvers.lines._symmetric_circles import PAIRED_OFF, SYMMETRY
from urlcodecs import Puzzle
from urlcodecs.formats.bonsan import FORMAT

if TYPE_CHECKING:
    from random import Random


HALF_TURN = SYMMETRY.worded(
    "In the end, the circles look the same when the board is given a half turn.",
    "動かしたあとの丸の配置は、盤面の中心について点対称になります。",
)


def random_pairs(blank: Puzzle, wanted: int, random: Random) -> Puzzle | None:
    cells = blank.board.cells
    chosen = random.sample(range((len(cells) + 1) // 2), (wanted + 1) // 2)
    return with_distances(blank, sorted({cells[i] for index in chosen for i in (index, ~index)}), random)


GENRE = Genre(
    FORMAT,
    name="Bonsan",
    name_ja="ぼんさん",
    rules=[slides("circle", "丸"), DISTANCES, HALF_TURN, SOME_MOVE],
    shortcuts=[PAIRED_OFF],
    example="https://puzz.link/p?bonsan/c/5/5/3g1.n.l.0j",
    clues=[stock.number_clues(0, stock.longer_side, hideable, look=looks.circled_number)],
    answer=[stock.links()],
    overlays=[DESTINATIONS],
    recipe=Recipe(0.22, drafting=Drafting(random_pairs, with_a_piece_moved)),
)
