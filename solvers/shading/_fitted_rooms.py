"""Drafts whose rooms are cut to fit a random shading, and cut again where the answer is open."""

from __future__ import annotations

from collections.abc import Callable, Set
from dataclasses import replace
from typing import TYPE_CHECKING

from cspuz.genre import Drafting
from cspuz.genre.facts import rooms
from cspuz.genre.layouts import walled
from urlcodecs import Grid, Puzzle
from urlcodecs.geometry import Cell
from urlcodecs.puzzle import Marks

if TYPE_CHECKING:
    from random import Random

Cut = Callable[[Grid, Set[Cell], Set[Cell], "Random"], list[list[Cell]] | None]
"""Parts some cells of a grid into rooms that suit these shaded cells, or gives up."""


def random_tree(grid: Grid, random: Random) -> set[Cell]:
    """Connected cells without a cycle, to which no other can be added."""
    tree, buds = set[Cell](), [random.choice(grid.cells)]
    while buds:
        cell = buds.pop(random.randrange(len(buds)))
        if cell not in tree and len(tree.intersection(grid.neighbors[cell])) <= 1:
            tree.add(cell)
            buds += grid.neighbors[cell]
    return tree


def fitted_rooms(
    cut: Cut,
    clued: Callable[[Puzzle, Set[Cell], Random], Puzzle] = lambda puzzle, shaded, random: puzzle,
    shading: Callable[[Grid, Random], Set[Cell]] = random_tree,
) -> Drafting:
    """`clued` gives a puzzle with new walls the other clues that are true of the shaded cells."""

    def recut(puzzle: Puzzle, kept: list[list[Cell]], shaded: Set[Cell], random: Random) -> Puzzle | None:
        if not (pieces := cut(puzzle.grid, set(puzzle.grid.cells).difference(*kept), shaded, random)):
            return None
        walls = walled(puzzle, kept + pieces)["wall"]
        return clued(replace(puzzle, clues={**puzzle.clues, "wall": walls}), shaded, random)

    def varied(puzzle: Puzzle, answer: Marks, spot: Cell, random: Random) -> Puzzle | None:
        near = {spot}
        for _ in range(random.choice((1, 1, 2))):
            near = near.union(*map(puzzle.grid.neighbors.__getitem__, near))
        shaded = {cell for cell, mark in answer["shaded"].items() if mark}
        return recut(puzzle, list(filter(near.isdisjoint, rooms(puzzle))), shaded, random)

    return Drafting(
        lambda blank, _, random: recut(blank, [], shading(blank.grid, random), random), varied, whole=True
    )
