"""Random rooms, for `Recipe.layout`."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from itertools import product
from typing import TYPE_CHECKING

from urlcodecs.geometry import Cell
from urlcodecs.puzzle import Puzzle

if TYPE_CHECKING:
    from random import Random


def _walled(blank: Puzzle, room_of: Mapping[Cell, object]) -> Puzzle:
    return replace(
        blank, clues={"wall": {(a, b): True for a, b in blank.board.edges if room_of[a] != room_of[b]}}
    )


def rectangular_rooms(size: int) -> Callable[[Puzzle, Random], Puzzle]:
    """Cuts the board straight through, again and again, into rooms of about `size` cells."""

    def pieces(ys: range, xs: range, random: Random) -> Iterator[tuple[range, range]]:
        if len(ys) * len(xs) <= random.uniform(size, 2 * size):
            yield ys, xs
        elif (cut := random.randrange(1, len(ys) + len(xs) - 1)) < len(ys):
            yield from pieces(ys[:cut], xs, random)
            yield from pieces(ys[cut:], xs, random)
        else:
            yield from pieces(ys, xs[: cut - len(ys) + 1], random)
            yield from pieces(ys, xs[cut - len(ys) + 1 :], random)

    def layout(blank: Puzzle, random: Random) -> Puzzle:
        rooms = pieces(range(blank.grid.height), range(blank.grid.width), random)
        return _walled(blank, {cell: room for room in rooms for cell in product(*room)})

    return layout


def ragged_rooms(size: float) -> Callable[[Puzzle, Random], Puzzle]:
    """Grows rooms of about `size` cells from random seeds."""

    def layout(blank: Puzzle, random: Random) -> Puzzle:
        board = blank.board
        seeds = random.sample(board.cells, max(round(len(board.cells) / size), 1))
        room_of = {seed: seed for seed in seeds}
        claims = [(other, seed) for seed in seeds for other in board.neighbors[seed]]
        while claims:
            cell, seed = claims.pop(random.randrange(len(claims)))
            if cell not in room_of:
                room_of[cell] = seed
                claims += [(other, seed) for other in board.neighbors[cell]]
        return _walled(blank, room_of)

    return layout
