"""Drafts for the Walk genres of one plain loop, whose tint is laid along a random one."""

from dataclasses import replace
from functools import partial
from itertools import cycle
from random import Random

from cspuz.genre import Drafting, Recipe, stock
from solvers.loops._drafts import near, random_loop, switched
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell
from urlcodecs.puzzle import Marks


def _stretches_of_a_loop(longest_tinted: int, blank: Puzzle, wanted: int, random: Random) -> Puzzle:
    """Cuts a random loop into stretches of either colour in turn, and numbers the white ones."""
    rest, length = random_loop(blank.grid, stock.area(blank) * 4 // 5, random), 0
    numbers, tint = (
        {},
        {cell: True for cell in blank.board.cells if cell not in rest and random.random() < 0.4},
    )
    for is_tinted in cycle((False, True)):
        longest = longest_tinted if is_tinted else 5
        length = random.choice([other for other in range(1, longest + 1) if other != length])
        stretch, rest = rest[:length], rest[length:]
        if not stretch:
            break
        if is_tinted:
            tint |= dict.fromkeys(stretch, True)
        else:
            numbers[random.choice(stretch)] = len(stretch)
    return replace(blank, clues={"tint": tint, "number": numbers})


def _with_cell_changed(puzzle: Puzzle, forced: Marks, spot: Cell, random: Random) -> Puzzle:
    cell = near(puzzle, spot, random)
    if cell in puzzle["tint"] or (cell not in puzzle["number"] and random.random() < 0.3):
        return switched(puzzle, "tint", cell, [True], random)
    return switched(puzzle, "number", cell, range(1, 6), random)


def along_a_loop(longest_tinted: int) -> Recipe:
    return Recipe(0.15, drafting=Drafting(partial(_stretches_of_a_loop, longest_tinted), _with_cell_changed))
