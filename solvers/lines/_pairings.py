"""Disjoint paths that join ends with equal labels.

Detours make such paths hard to find and harder to rule out, so the search leans on a normal form. Cutting a
detour short, or moving a corner up into a free cell, turns a solution into another that leaves a cell free.
Neither can go on for ever, so they lead from every solution to a *tidy* one, where neither is possible. Hence
if no tidy solution leaves a cell free, every solution is tidy and fills the board.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import partial
from itertools import product
from typing import cast

from cspuz.clauses import FALSE, TRUE, Assignment, Formula, Hunch, Thresholds, add_pass_through
from cspuz.solver import Solver
from cspuz.vocabulary.connectivity import Network
from cspuz.vocabulary.layers import BoolLayer
from urlcodecs.geometry import DOWN, LEFT, RIGHT, UP, Cell, Direction, Edge, Grid

# Each window costs a clause a cell.
_MOST_WINDOWS = 40

_Labels = dict[Cell, list[int]]
"""For each cell, the number of its path's label, in binary."""


class Tuning(Thresholds):
    # Paths between pairs first try to leave cells free only within one square of at most this side.
    slack_window = 16


def join_pairs(line: BoolLayer, ends: Mapping[Cell, Hashable], *, fill: bool = False) -> None:
    """The true edges are disjoint paths, each between two `ends` of one label, and every end has one.

    With `fill`, they use every cell.
    """
    grid, formula = cast(Grid, line.board), line.solver.formula
    used, _ = _paths(line, ends, fill)
    Network(line.solver, used).link_across(line).reach(iter(ends))
    tidy = formula.new()
    _keep_tidy(line, used, tidy)
    # On a chessboard, a path's surplus of one colour is half that of its ends. Solvers are slow to see this.
    if sum((-1) ** (y + x) for y, x in ends) != 2 * (len(grid.cells) % 2):
        formula.clauses.append((~used).at(grid.cells).literals)
    # A board is far easier where it is known to be full.
    full, loose = formula.news(2)
    formula.clauses += [(-full, on) for on in (tidy, *used.literals.values())]
    exceptions = partial(_tidy_with_a_free_cell, grid, ends, partial(_suggest, line, loose))
    formula.hunches += (Hunch(full, exceptions), Hunch(loose), Hunch(tidy))


def _suggest(line: BoolLayer, when: int, drawn: set[Edge]) -> None:
    """Lead the search to a solution that leaves cells free, and to a second that bends into one of them."""
    used = set().union(*drawn)
    for nw, ne, sw, se in line.board.junctions:
        square = {(nw, ne), (nw, sw), (ne, se), (sw, se)}
        if (len(square & drawn), len(used & {nw, ne, sw, se})) in ((1, 2), (2, 3)):
            break
    else:
        square = set()
    line.solver.formula.clauses += [
        (-when, linked if edge in drawn else -linked)
        for edge, linked in line.literals.items()
        if edge not in square
    ]


def _windows(grid: Grid) -> list[set[Cell]]:
    """Overlapping squares that cover the board, or none if one would do."""
    longer = max(grid.height, grid.width)
    if longer <= Tuning.slack_window:
        return []
    # One that holds most of the board would take as long to rule out as all of it.
    side = max(min(Tuning.slack_window, longer // 2), 2)
    rows, columns = (
        [range(start, start + side) for start in (*range(0, length - side, side // 2), length - side)]
        for length in (grid.height, grid.width)
    )
    windows = [set(product(*square)) for square in product(rows, columns)]
    return windows if len(windows) <= _MOST_WINDOWS else []


def _paths(line: BoolLayer, ends: Mapping[Cell, Hashable], fill: bool) -> tuple[BoolLayer, _Labels]:
    """Paths, and perhaps closed loops. Returns the used cells and their labels."""
    solver, grid = line.solver, line.board
    formula, counts = solver.formula, Counter(ends.values())
    solver.ensure(all(count % 2 == 0 for count in counts.values()))
    used = BoolLayer.new(solver, grid, grid.cells, dict.fromkeys(grid.cells if fill else ends, True))
    number = {label: i for i, label in enumerate(counts)}
    width = max(len(number) - 1, 0).bit_length()
    bits = {}
    for cell, edges in grid.edges_of.items():
        if cell in ends:
            formula.exactly(line.at(edges).literals, 1)
            bits[cell] = [TRUE if number[ends[cell]] >> i & 1 else FALSE for i in range(width)]
        else:
            add_pass_through(formula, used.literals[cell], line.at(edges).literals)
            bits[cell] = list(formula.news(width))
            formula.clauses += [(used.literals[cell], -bit) for bit in bits[cell]]
    for (a, b), linked in line.literals.items():
        for p, q in zip(bits[a], bits[b]):
            formula.clauses += ((-linked, -p, q), (-linked, p, -q))
    return used, bits


def _keep_tidy(line: BoolLayer, used: BoolLayer, when: int) -> None:
    formula, on = line.solver.formula, used.literals
    for nw, ne, sw, se in line.board.junctions:
        _, left, right, low = sides = line.at(((nw, ne), (nw, sw), (ne, se), (sw, se))).literals
        formula.at_most(sides, 2, (-when,))
        formula.clauses += ((-when, -right, -low, on[nw]), (-when, -left, -low, on[ne]))
    _no_empty_arches(line, used, when, RIGHT, DOWN)


def _no_empty_arches(
    line: BoolLayer, used: BoolLayer, when: int, along: Direction, inward: Direction
) -> None:
    """A path that turns and runs `along` beside free cells only may not turn `inward`, back past them."""
    formula, linked, on = line.solver.formula, line.literals, used.literals
    arch: dict[Cell, int] = {}
    for cell in line.board.cells:
        ahead = along.step(cell)
        if (inside := inward.step(ahead)) in on:
            top, earlier = linked[along.edge(cell)], arch.get(cell, FALSE)
            arch[ahead] = formula.new()
            formula.clauses += (
                (-linked[inward.edge(cell)], -top, on[inside], arch[ahead]),
                (-earlier, -top, on[inside], arch[ahead]),
                (-when, -earlier, -top, -linked[inward.edge(ahead)]),
            )


def _nest_corners(line: BoolLayer, used: BoolLayer, ends: Mapping[Cell, Hashable]) -> None:
    """Inside a corner lies an end, a like corner or a free cell. Tidy paths imply it, but less directly."""
    formula = line.solver.formula
    for upright, level in product((UP, DOWN), (LEFT, RIGHT)):
        corners = {
            cell: formula.all_of(line.at((upright.edge(cell), level.edge(cell))).literals)
            for cell in line.board.cells
            if cell not in ends
        }
        for cell, corner in corners.items():
            if (inside := upright.step(level.step(cell))) in corners:
                free = -used.literals[inside] if upright == DOWN else FALSE
                formula.clauses.append((-corner, corners[inside], free))


def _never_touch_itself(line: BoolLayer, used: BoolLayer, labels: _Labels) -> None:
    """Neighbours with one label are linked. Where a label has just one path, anything else is a detour."""
    formula, on = line.solver.formula, used.literals
    for (a, b), linked in line.literals.items():
        differences = formula.news(len(labels[a]))
        formula.clauses.append((linked, -on[a], -on[b], *differences))
        for p, q, differs in zip(labels[a], labels[b], differences):
            formula.clauses += ((-differs, p, q), (-differs, -p, -q))


def _tidy_with_a_free_cell(
    grid: Grid, ends: Mapping[Cell, Hashable], found: Callable[[set[Edge]], None]
) -> Formula:
    """On a solver of its own, since the model's other rules need not survive tidying."""
    solver = Solver()
    formula, line = solver.formula, BoolLayer.new(solver, grid, grid.edges)
    used, labels = _paths(line, ends, fill=False)
    _keep_tidy(line, used, TRUE)
    for along, inward in ((RIGHT, UP), (DOWN, LEFT), (DOWN, RIGHT)):
        _no_empty_arches(line, used, TRUE, along, inward)
    _nest_corners(line, used, ends)
    if set(Counter(ends.values()).values()) == {2}:
        _never_touch_itself(line, used, labels)
    solver.any_of(~used)
    # The slack in a flawed puzzle tends to be local.
    for window in _windows(grid):
        formula.hunches.append(Hunch(local := formula.new()))
        formula.clauses += [(-local, on) for cell, on in used.literals.items() if cell not in window]

    def report(true: Assignment) -> None:
        drawn = {edge for edge, linked in line.literals.items() if linked in true}
        found(_joined_to(ends, drawn, grid))

    formula.rules.append(report)
    return formula


def _joined_to(ends: Iterable[Cell], drawn: set[Edge], grid: Grid) -> set[Edge]:
    """The paths without the closed loops."""
    paths: set[Edge] = set()
    cells = list(ends)
    for cell in cells:
        for edge in drawn.intersection(grid.edges_of[cell]) - paths:
            paths.add(edge)
            cells += edge
    return paths
