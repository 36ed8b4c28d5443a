"""Drafts for KenKen: random cages over a random Latin square, with clues read off it."""

from dataclasses import replace
from math import prod
from random import Random

from cspuz.genre.layouts import any_pieces, walled
from solvers.numbers._latin_drafts import random_latin_square
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.room_clues import gather_room_clues

_CAGE_SIZES = (2, 2, 2, 3, 3, 4)


def random_draft(blank: Puzzle, random: Random) -> Puzzle:
    grid = blank.grid
    square, cages = random_latin_square(grid, random), any_pieces(grid, grid.cells, _CAGE_SIZES, random)
    clues = {cage[0]: _clue([square[cell] for cell in cage], random) for cage in cages}
    walls = walled(blank, cages)["wall"]
    return gather_room_clues(replace(blank, clues={"wall": walls, "result": clues}), "result")


def _clue(numbers: list[int], random: Random) -> tuple[str, int]:
    if len(numbers) == 1:
        return UNKNOWN, numbers[0]
    clues = [("+", sum(numbers)), ("×", prod(numbers))]
    if len(numbers) == 2:
        low, high = sorted(numbers)
        clues += [("-", high - low), *[("÷", high // low)] * (2 if high % low == 0 else 0)]
    return random.choice(clues)
