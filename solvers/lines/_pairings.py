"""Disjoint paths that join ends with equal labels.

Detours make such paths hard to find and harder to rule out, so the search leans on a normal form. Cutting a
detour short, or moving a corner up into a free cell, turns a solution into another that leaves a cell free.
Neither can go on for ever, so they lead from every solution to a *tidy* one, where neither is possible. Hence
if no tidy solution leaves a cell free, every solution is tidy and fills the board.

That proof is the slow part. Where the grid stalls on it, it goes through the few routes that paths can take.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from itertools import combinations, product
from typing import cast

from cspuz.clauses import FALSE, TRUE, Assignment, Formula, Hunch, Outline, Thresholds, add_pass_through
from cspuz.solver import Solver
from cspuz.vocabulary.connectivity import Network
from cspuz.vocabulary.layers import BoolLayer
from solvers.lines._routes import Pair, Routes, ends_under
from urlcodecs.geometry import DOWN, LEFT, RIGHT, UP, Cell, Direction, Edge, Grid

# Each window costs a clause a cell.
_MOST_WINDOWS = 40

_Labels = dict[Cell, list[int]]
"""For each cell, the number of its path's label, in binary."""


class Tuning(Thresholds):
    # Paths between pairs first try to leave cells free only within one square of at most this side.
    slack_window = 16
    # The routes of more pairs than this take too many variables.
    routed_pairs = 40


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
    full = formula.new()
    formula.clauses += [(-full, on) for on in (tidy, *used.literals.values())]

    def last_found(drawn: set[Edge]) -> None:
        formula.hunches += (Hunch(_suggest(line, drawn)), Hunch(tidy))

    def first_found(drawn: set[Edge]) -> None:
        if not _is_rigid(grid, drawn):
            return last_found(drawn)
        # Tidying leads no other solution to this one, so the same proof serves again, with it left out.
        same, either = _suggest(line, drawn), formula.new()
        formula.clauses.append((-either, full, same))
        formula.hunches += (Hunch(same), _Exceptions(grid, ends, last_found, drawn).to(either))

    formula.hunches.append(_Exceptions(grid, ends, first_found).to(full))


def _room_to_bend(grid: Grid, drawn: set[Edge]) -> set[Edge]:
    """The sides of a square in which a path can bend into free cells, or nothing."""
    used = set().union(*drawn)
    for nw, ne, sw, se in grid.junctions:
        square = {(nw, ne), (nw, sw), (ne, se), (sw, se)}
        if (len(square & drawn), len(used & {nw, ne, sw, se})) in ((1, 2), (2, 3)):
            return square
    return set()


def _is_rigid(grid: Grid, drawn: set[Edge]) -> bool:
    """Whether no step of tidying can be undone: no path can bend, nor take a detour in place of an edge."""
    if _room_to_bend(grid, drawn):
        return False
    free = set(grid.cells).difference(*drawn)
    while free:
        gap = [free.pop()]
        for cell in gap:
            gap += free.intersection(grid.neighbors[cell])
            free.difference_update(grid.neighbors[cell])
        shore = {other for cell in gap for other in grid.neighbors[cell]}
        if any(map(shore.issuperset, drawn)):
            return False
    return True


def _suggest(line: BoolLayer, drawn: set[Edge]) -> int:
    """A literal that leads to this solution, and to a second that bends into a free cell if there is room."""
    formula, square = line.solver.formula, _room_to_bend(cast(Grid, line.board), drawn)
    when = formula.new()
    formula.clauses += [
        (-when, linked if edge in drawn else -linked)
        for edge, linked in line.literals.items()
        if edge not in square
    ]
    return when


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


@dataclass(eq=False)
class _Exceptions:
    """Tidy solutions that leave a cell free, apart from one that is known."""

    grid: Grid
    ends: Mapping[Cell, Hashable]
    found: Callable[[set[Edge]], None]
    known: set[Edge] | None = None

    def to(self, literal: int) -> Hunch:
        """The hunch that is a fact if there are none."""
        routed = _in_pairs(self.ends) and len(self.ends) <= 2 * Tuning.routed_pairs
        return Hunch(literal, self._by_windows, self._by_routes if routed else None)

    def _on_the_grid(self) -> tuple[BoolLayer, BoolLayer, _Labels]:
        """On a solver of its own, since the model's other rules need not survive tidying."""
        solver, grid, ends = Solver(), self.grid, self.ends
        formula, line = solver.formula, BoolLayer.new(solver, grid, grid.edges)
        used, labels = _paths(line, ends, fill=False)
        _keep_tidy(line, used, TRUE)
        for along, inward in ((RIGHT, UP), (DOWN, LEFT), (DOWN, RIGHT)):
            _no_empty_arches(line, used, TRUE, along, inward)
        _nest_corners(line, used, ends)
        if _in_pairs(ends):
            _never_touch_itself(line, used, labels)
        solver.any_of(~used)
        if self.known is not None:
            formula.clauses.append([-line.literals[edge] for edge in sorted(self.known)])

        def report(true: Assignment) -> None:
            drawn = {edge for edge, linked in line.literals.items() if linked in true}
            self.found(_joined_to(ends, drawn, grid))

        formula.rules.append(report)
        return line, used, labels

    def _by_windows(self) -> Formula:
        """The slack in a flawed puzzle tends to be local."""
        line, used, _ = self._on_the_grid()
        formula = line.solver.formula
        for window in _windows(self.grid):
            formula.hunches.append(Hunch(local := formula.new()))
            formula.clauses += [(-local, on) for cell, on in used.literals.items() if cell not in window]
        return formula

    def _by_routes(self) -> Outline:
        pairs = [(a, b) for a, b in combinations(sorted(self.ends), 2) if self.ends[a] == self.ends[b]]
        routes = Routes(self.grid, pairs)
        return Outline(routes.formula, routes.keys, partial(self._with_routes, pairs))

    def _with_routes(self, pairs: list[Pair]) -> tuple[Formula, list[int]]:
        line, _, labels = self._on_the_grid()
        formula, paths = line.solver.formula, {}
        for pair in pairs:
            on_path = {
                cell: formula.all_of([bit * wanted for bit, wanted in zip(bits, labels[pair[0]])])
                for cell, bits in labels.items()
            }
            paths[pair] = {edge: formula.all_of((on, on_path[edge[0]])) for edge, on in line.literals.items()}
        return formula, ends_under(formula, self.grid, paths)


def _in_pairs(ends: Mapping[Cell, Hashable]) -> bool:
    return set(Counter(ends.values()).values()) == {2}


def _joined_to(ends: Iterable[Cell], drawn: set[Edge], grid: Grid) -> set[Edge]:
    """The paths without the closed loops."""
    paths: set[Edge] = set()
    cells = list(ends)
    for cell in cells:
        for edge in drawn.intersection(grid.edges_of[cell]) - paths:
            paths.add(edge)
            cells += edge
    return paths
