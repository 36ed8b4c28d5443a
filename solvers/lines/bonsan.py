"""Bonsan."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from cspuz.genre import (
    Answer,
    Drafting,
    Genre,
    Model,
    Recipe,
    Rule,
    Shortcut,
    Violation,
    hideable,
    looks,
    stock,
)
from solvers.lines._moving import DESTINATIONS, RESTING, SOME_MOVE
from solvers.lines._sliding import DISTANCES, slides, with_a_piece_moved, with_distances
from urlcodecs import Puzzle
from urlcodecs.formats.bonsan import FORMAT

if TYPE_CHECKING:
    from random import Random


def rest_symmetrically(m: Model, puzzle: Puzzle) -> None:
    resting, cells = m.view(RESTING), puzzle.board.cells
    for cell, opposite in zip(cells, reversed(cells)):
        m.any_of(resting[opposite], when=resting[cell])


def unmatched_circles(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    resting, (height, width) = answer.view(RESTING), puzzle.grid.size
    if alone := [(y, x) for y, x in resting if (height - 1 - y, width - 1 - x) not in resting]:
        yield Violation("A circle has none opposite it.", alone)


def fill_centre(m: Model, puzzle: Puzzle) -> None:
    """Circles pair off, so an odd one ends up in the centre. Solvers are slow to see this."""
    cells = puzzle.board.cells
    centre = m.view(RESTING).at([cells[len(cells) // 2]] if len(cells) % 2 else [])
    m.exactly(len(puzzle["number"]) % 2, centre)


SYMMETRY = Rule(
    "symmetric-circles",
    "In the end, the circles look the same when the board is given a half turn.",
    "動かしたあとの丸の配置は、盤面の中心について点対称になります。",
    constrain=rest_symmetrically,
    check=unmatched_circles,
)


def random_pairs(blank: Puzzle, wanted: int, random: Random) -> Puzzle | None:
    cells = blank.board.cells
    chosen = random.sample(range((len(cells) + 1) // 2), (wanted + 1) // 2)
    return with_distances(blank, sorted({cells[i] for index in chosen for i in (index, ~index)}), random)


GENRE = Genre(
    FORMAT,
    name="Bonsan",
    name_ja="ぼんさん",
    rules=[slides("circle", "丸"), DISTANCES, SYMMETRY, SOME_MOVE],
    shortcuts=[Shortcut(fill_centre, assumes=[SYMMETRY])],
    example="https://puzz.link/p?bonsan/c/5/5/3g1.n.l.0j",
    clues=[stock.number_clues(0, stock.longer_side, hideable, look=looks.circled_number)],
    answer=[stock.links()],
    overlays=[DESTINATIONS],
    recipe=Recipe(0.22, drafting=Drafting(random_pairs, with_a_piece_moved)),
)
