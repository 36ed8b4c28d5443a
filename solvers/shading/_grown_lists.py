"""Drafts for genres whose lists of runs describe one branching group of shaded cells."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from cspuz.genre import Drafting, Recipe
from cspuz.rules.line_counts import numbered_lines
from solvers.shading._run_lists import runs_in
from urlcodecs import Puzzle

if TYPE_CHECKING:
    from random import Random


def grown_lists(arrange: Callable[[tuple[int, ...]], Sequence[int]]) -> Recipe:
    """Grows a tree of cells that touches itself nowhere, and lists the runs of every line."""

    def first(blank: Puzzle, wanted: int, random: Random) -> Puzzle:
        grid = blank.grid
        shaded, tips = set(), [random.choice(grid.cells)]
        while tips:
            cell = tips.pop(random.randrange(len(tips)))
            ring = [other in shaded for other in grid.ring(cell)]
            arcs = sum(ring[place] and not ring[place - 1] for place in range(8))
            if cell not in shaded and arcs <= 1 and sum(ring[1::2]) <= 1:
                shaded.add(cell)
                tips += grid.neighbors[cell]
        lists = {slot: tuple(arrange(runs_in(line, shaded))) for slot, line in numbered_lines(blank).items()}
        return replace(blank, clues={"numbers": {slot: runs for slot, runs in lists.items() if runs}})

    return Recipe(1, drafting=Drafting(first))
