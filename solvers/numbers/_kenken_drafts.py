"""Drafts for KenKen: random cages over a random Latin square, with clues read off it."""

from dataclasses import replace
from math import prod
from random import Random

from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.geometry import Cell
from urlcodecs.room_clues import gather_room_clues

_CAGE_SIZES = (2, 2, 2, 3, 3, 4)


def random_draft(blank: Puzzle, random: Random) -> Puzzle:
    grid = blank.grid
    size = max(grid.height, grid.width)
    rows, columns, numbers = (random.sample(range(size), size) for _ in range(3))
    square = {(y, x): numbers[(rows[y] + columns[x]) % size] + 1 for y, x in grid.cells}
    cages = _random_cages(blank, random)
    cage_of = {cell: cage[0] for cage in cages for cell in cage}
    clues = {cage[0]: _clue([square[cell] for cell in cage], random) for cage in cages}
    walls = {(a, b): True for a, b in grid.edges if cage_of[a] != cage_of[b]}
    return gather_room_clues(replace(blank, clues={"wall": walls, "result": clues}), "result")


def _random_cages(blank: Puzzle, random: Random) -> list[list[Cell]]:
    free, cages = set(blank.grid.cells), []
    for first in blank.grid.cells:
        if first in free:
            cage = [first]
            free.remove(first)
            for _ in range(random.choice(_CAGE_SIZES) - 1):
                if near := [other for cell in cage for other in blank.grid.neighbors[cell] if other in free]:
                    cage.append(random.choice(near))
                    free.remove(cage[-1])
            cages.append(cage)
    return cages


def _clue(numbers: list[int], random: Random) -> tuple[str, int]:
    if len(numbers) == 1:
        return UNKNOWN, numbers[0]
    clues = [("+", sum(numbers)), ("×", prod(numbers))]
    if len(numbers) == 2:
        low, high = sorted(numbers)
        clues += [("-", high - low), *[("÷", high // low)] * (2 if high % low == 0 else 0)]
    return random.choice(clues)
