"""Disjoint paths that join ends with equal labels.

Detours make such paths hard to find and harder to rule out, so the search leans on a normal form. Cutting a
detour short, or moving a corner up into a free cell, turns a solution into another that leaves a cell free.
Neither can go on for ever, so they lead from every solution to a *tidy* one, where neither is possible. Hence
if no tidy solution leaves a cell free, every solution is tidy and fills the board.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Mapping
from functools import partial
from itertools import product
from typing import cast

from cspuz.clauses import FALSE, TRUE, Formula, Hunch, Thresholds, add_pass_through
from cspuz.solver import Solver
from cspuz.vocabulary.connectivity import Network
from cspuz.vocabulary.layers import BoolLayer
from urlcodecs.geometry import DOWN, LEFT, RIGHT, UP, Cell, Grid

# Each window costs a clause a cell.
_MOST_WINDOWS = 40

_Labels = dict[Cell, list[int]]
"""For each cell, the number of its path's label, in binary."""


class Tuning(Thresholds):
    # Paths between pairs first try to leave cells free only within one square of this side.
    slack_window = 16


def join_pairs(line: BoolLayer, ends: Mapping[Cell, Hashable], *, fill: bool = False) -> None:
    """The true edges are disjoint paths, each between two `ends` of one label, and every end has one.

    With `fill`, they use every cell.
    """
    grid, formula = cast(Grid, line.board), line.solver.formula
    used, _ = _paths(line, ends, fill)
    tidy = formula.new()
    _keep_tidy(line, used, tidy)
    # On a chessboard, a path's surplus of one colour is half that of its ends. Solvers are slow to see this.
    if sum((-1) ** (y + x) for y, x in ends) != 2 * (len(grid.cells) % 2):
        formula.clauses.append((~used).at(grid.cells).literals)
    # A board is far easier where it is known to be full, and the slack in a flawed puzzle tends to be local.
    nearly_full = []
    for window in (set(), *([] if fill else _windows(grid))):
        nearly_full.append(hunch := formula.new())
        formula.clauses.append((-hunch, tidy))
        formula.clauses += [(-hunch, on) for cell, on in used.literals.items() if cell not in window]
    exceptions = partial(_tidy_with_a_free_cell, grid, ends)
    formula.hunches += (*map(Hunch, nearly_full[:-1]), Hunch(nearly_full[-1], exceptions), Hunch(tidy))


def _windows(grid: Grid) -> list[set[Cell]]:
    """Overlapping squares that cover the board, or none if one would do."""
    side = max(Tuning.slack_window, 2)
    rows, columns = (
        [range(start, start + side) for start in (*range(0, length - side, side // 2), length - side)]
        for length in (grid.height, grid.width)
    )
    windows = [set(product(*square)) for square in product(rows, columns)]
    return windows if 1 < len(windows) <= _MOST_WINDOWS else []


def _paths(line: BoolLayer, ends: Mapping[Cell, Hashable], fill: bool) -> tuple[BoolLayer, _Labels]:
    """Returns the used cells and their labels."""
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
    Network(solver, used).link_across(line).reach(iter(ends))
    return used, bits


def _keep_tidy(line: BoolLayer, used: BoolLayer, when: int) -> None:
    formula, on = line.solver.formula, used.literals
    # Where a path has come up and then run to the right over free cells only. It may not turn down again.
    arch: dict[Cell, int] = {}
    for nw, ne, sw, se in line.board.junctions:
        top, left, right, low = sides = line.at(((nw, ne), (nw, sw), (ne, se), (sw, se))).literals
        formula.at_most(sides, 2, (-when,))
        formula.clauses += ((-when, -right, -low, on[nw]), (-when, -left, -low, on[ne]))
        arch[ne] = formula.new()
        earlier = arch.get(nw, FALSE)
        formula.clauses += [(-before, -top, on[se], arch[ne]) for before in (left, earlier)]
        formula.clauses.append((-when, -earlier, -top, -right))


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


def _tidy_with_a_free_cell(grid: Grid, ends: Mapping[Cell, Hashable]) -> Formula:
    """On a solver of its own, since the model's other rules need not survive tidying."""
    solver = Solver()
    line = BoolLayer.new(solver, grid, grid.edges)
    used, labels = _paths(line, ends, fill=False)
    _keep_tidy(line, used, TRUE)
    _nest_corners(line, used, ends)
    if set(Counter(ends.values()).values()) == {2}:
        _never_touch_itself(line, used, labels)
    solver.any_of(~used)
    return solver.formula
