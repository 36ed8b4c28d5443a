"""Drafts of Tonttiraja: borders are drawn one by one, each of which cuts a region in two."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence, Set
from dataclasses import replace
from typing import TYPE_CHECKING

from cspuz.checking.groups import groups
from cspuz.checking.lines import joined
from solvers.lines._cell_shapes import shape_at
from urlcodecs.geometry import DIRECTIONS, Cell, Edge, Grid
from urlcodecs.puzzle import Marks, Puzzle

if TYPE_CHECKING:
    from random import Random

_BORDERS_A_CELL = 12
_LONGEST_BORDER = 6
"""Short borders make many small regions, which are the quickest to prove."""


def _border(grid: Grid, start: Cell, used: Set[Cell], random: Random) -> set[Edge]:
    """Goes straight and turns by turns, until it meets the frame or a line."""
    way = grid.outside.get(start) or random.choice(DIRECTIONS)
    cell, turns = way.step(start), random.random() < 0.5
    links, passed = {way.edge(start)}, {start}
    while cell in grid and cell not in used and cell not in passed:
        way, turns = random.choice(way.sideways) if turns else way, not turns
        links.add(way.edge(cell))
        passed.add(cell)
        cell = way.step(cell)
    return links


def _plots(grid: Grid, links: Set[Edge]) -> list[list[Cell]] | None:
    """The empty cells of each region. None if the lines break a rule, or a region has none."""
    line = joined(links)
    shapes = {cell: shape_at(line, cell) for cell in line if cell in grid}
    if {"end", "crossing"} & set(shapes.values()) or any(shapes.get(a) == shapes.get(b) for a, b in links):
        return None
    gaps = defaultdict(list, joined(Grid.ends(side) for side in grid.sides if side not in links))
    plots = [[at for at in region if at in grid and at not in line] for region in groups(grid.vertices, gaps)]
    return plots if all(plots) else None


def _cut_up(puzzle: Puzzle, links: set[Edge], starts: Sequence[Cell], random: Random) -> Puzzle | None:
    """With as many more borders as fit. Numbers stay where they are if they can."""
    grid, plots = puzzle.grid, _plots(puzzle.grid, links)
    for start in random.choices(starts, k=_BORDERS_A_CELL * len(starts)):
        used = {cell for link in links for cell in link}
        if start in used or start not in grid:
            more = links | _border(grid, start, used, random)
            if 1 < len(more) - len(links) <= _LONGEST_BORDER and (finer := _plots(grid, more)):
                links, plots = more, finer
    if not plots:
        return None
    homes = [random.choice([cell for cell in plot if cell in puzzle["number"]] or plot) for plot in plots]
    return replace(puzzle, clues={"number": dict(zip(homes, map(len, plots)))})


def random_plots(blank: Puzzle, wanted: int, random: Random) -> Puzzle | None:
    return _cut_up(blank, set(), [*blank.grid.outside, *blank.grid.cells], random)


def with_new_plots(puzzle: Puzzle, answer: Marks, spot: Cell, random: Random) -> Puzzle | None:
    """The borders at the spot are rubbed out, and others drawn near it."""
    grid, loose = puzzle.grid, {spot, random.choice([spot, *puzzle.grid.around[spot]])}
    links, near = set(filter(answer["line"].get, answer["line"])), set[Cell]()
    while loose:
        near.update(way.step(cell, steps) for cell in loose for way in DIRECTIONS for steps in (1, 2))
        links = set(filter(loose.isdisjoint, links))
        loose = {cell for cell, others in joined(links).items() if len(others) == 1 and cell in grid}
    numbers = {cell: number for cell, number in puzzle["number"].items() if cell not in grid.around[spot]}
    starts = [cell for cell in sorted(near) if cell in grid or cell in grid.outside]
    return _cut_up(replace(puzzle, clues={"number": numbers}), links, starts, random)
